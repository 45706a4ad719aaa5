import type { AddressBook } from '~/domain/directory/address-book';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { textKey, type Texts } from '~/domain/shared/texts';
import { hasContent, type Ticket } from '~/domain/tickets/ticket';
import type { TicketDesk } from '~/domain/tickets/ticket-desk';
import { invalid, isServiceStaff, type TicketRefusal, type TicketUser } from '~/domain/tickets/ticket-rules';
import type { Case, CaseFile } from './case';
import type { CaseKeeper } from './case-keeper';
import { PRIORITIES } from './rules/rules';

/** Closes a duplicate. The ticket that stays shows its messages and notes, mails its people and owes its reply. */
export type MergeTickets = (
  user: TicketUser,
  duplicateId: string,
  typedNumber: string,
) => Promise<Result<Ticket, TicketRefusal>>;

interface Ports {
  readonly caseKeeper: CaseKeeper;
  readonly ticketDesk: TicketDesk;
  readonly addressBook: Pick<AddressBook, 'people'>;
  readonly texts: Texts;
  readonly fallbackLanguage: Language;
}

function unansweredSince({ createdAt, entries }: Ticket): Timestamp {
  const answer = entries.findLastIndex((entry) => entry.isFromStaff && hasContent(entry));
  return (answer < 0 ? undefined : entries.slice(answer).find(({ isFromStaff }) => !isFromStaff)?.at) ?? createdAt;
}

function absorbing({ ticket: target, kept }: CaseFile, { ticket, kept: other }: CaseFile): Case {
  const question = { at: unansweredSince(ticket), position: target.entries.length };
  const writers = ticket.entries.filter(({ isFromStaff }) => !isFromStaff).map(({ author }) => author.id);
  return {
    ...kept,
    priority: PRIORITIES.find((one) => one === kept.priority || one === other.priority) ?? kept.priority,
    followerIds: [...new Set([...kept.followerIds, ...other.followerIds, ticket.contact.id, ...writers])],
    mergedIds: [...new Set([...kept.mergedIds, ticket.id, ...other.mergedIds])],
    ...(other.clocks.reply && { mergedQuestions: [...(kept.mergedQuestions ?? []), question] }),
  };
}

export function createMergeTickets({
  caseKeeper,
  ticketDesk,
  addressBook,
  texts,
  fallbackLanguage,
}: Ports): MergeTickets {
  return async (user, duplicateId, typedNumber) => {
    if (!isServiceStaff(user)) return fail({ kind: 'staffOnly' });
    const duplicate = await caseKeeper.fileOf(duplicateId);
    if (!duplicate) return fail({ kind: 'notFound' });
    const target = (await caseKeeper.fileOf(typedNumber.normalize('NFKC').trim().replace(/^#/, '')))?.ticket;
    if (!target || target.id === duplicateId) return invalid({ into: textKey('staff.desk.errors.otherTicket') });
    if (target.organization.id !== duplicate.ticket.organization.id)
      return invalid({ into: textKey('staff.desk.errors.otherCustomer') });
    if (target.status === 'closed') return invalid({ into: textKey('staff.desk.errors.closedTicket') });

    // Customers often answer a question by opening a new ticket.
    if (target.status === 'waitingForCustomer' && duplicate.kept.clocks.reply) {
      const resumed = await ticketDesk.act(user, target.id, { intent: 'reply', status: 'inProgress' });
      if (!resumed.ok) return resumed;
    }

    const [contact] = await addressBook.people([duplicate.ticket.contact.id]);
    const comment = texts.translate(contact?.language ?? fallbackLanguage, 'tickets.mergedInto', { id: target.id });
    const closed = await ticketDesk.act(
      user,
      duplicateId,
      { intent: 'close', reason: 'noLongerRelevant', comment },
      {
        hints: { mergedInto: target.id },
        alongWith: () => caseKeeper.update(target.id, (file) => absorbing(file, duplicate)),
      },
    );
    return closed.ok ? ok(target) : closed;
  };
}
