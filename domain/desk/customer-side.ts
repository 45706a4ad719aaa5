import type { AddressBook } from '~/domain/directory/address-book';
import type { Outbox } from '~/domain/mail/mail';
import type { Timestamp } from '~/domain/shared/clock';
import { fail, ok, type Result } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import { participantOf } from '~/domain/tickets/messages';
import { SCORES, type Participant, type Ticket } from '~/domain/tickets/ticket';
import type { TicketMails } from '~/domain/tickets/ticket-mails';
import { invalid, maySee, type TicketRefusal, type TicketUser } from '~/domain/tickets/ticket-rules';
import type { CaseKeeper, RuledFile } from './case-keeper';
import { isRatable } from './rating-token';

/** All of a case that its customer may know. Each member is named here, and none is passed on wholesale. */
export interface SharedCase {
  readonly replyDueAt?: Timestamp;
  readonly followers: readonly Participant[];
  /** Colleagues who could be added. */
  readonly candidates: readonly Participant[];
  readonly rating?: number;
  readonly mayRate: boolean;
  readonly mergedInto?: string;
  readonly merged: readonly Ticket[];
}

type Outcome = Promise<Result<void, TicketRefusal>>;

export interface CustomerSide {
  view(user: TicketUser, ticketId: string): Promise<SharedCase | undefined>;
  follow(user: TicketUser, ticketId: string, personId: string): Outcome;
  unfollow(user: TicketUser, ticketId: string, personId: string): Outcome;
  rate(user: TicketUser, ticketId: string, score: number): Outcome;
}

interface Ports {
  readonly caseKeeper: CaseKeeper;
  readonly addressBook: Pick<AddressBook, 'membersWith'>;
  readonly ticketMails: TicketMails;
  readonly outbox: Outbox;
}

const mayRate = (user: TicketUser, file: RuledFile): boolean => !user.isEmployee && isRatable(file);

const named = ({ id, name }: Participant): Participant => ({ id, name });

export function createCustomerSide({ caseKeeper, addressBook, ticketMails, outbox }: Ports): CustomerSide {
  async function fileFor(user: TicketUser, ticketId: string): Promise<RuledFile | undefined> {
    const file = await caseKeeper.fileOf(ticketId);
    return file && maySee(user, file.ticket) ? file : undefined;
  }

  return {
    async view(user, ticketId) {
      const file = await fileFor(user, ticketId);
      if (!file) return undefined;
      const { ticket, kept } = file;
      const colleagues = (await addressBook.membersWith('ticketing', ticket.organization.id)).filter(
        ({ id }) => id !== ticket.contact.id,
      );
      const merged = await Promise.all(kept.mergedIds.map((id) => fileFor(user, id)));
      return {
        replyDueAt: kept.clocks.reply?.dueAt,
        followers: colleagues.filter(({ id }) => kept.followerIds.includes(id)).map(named),
        candidates: colleagues.filter(({ id, isGranted }) => isGranted && !kept.followerIds.includes(id)).map(named),
        rating: kept.rating,
        mayRate: mayRate(user, file),
        mergedInto: kept.mergedInto,
        merged: merged.flatMap((one) => (one?.kept.mergedInto === undefined ? [] : one.ticket)),
      };
    },

    async follow(user, ticketId, personId) {
      const file = await fileFor(user, ticketId);
      if (!file) return fail({ kind: 'notFound' });
      const { id: organizationId } = file.ticket.organization;
      const colleague = (await addressBook.membersWith('ticketing', organizationId)).find(({ id }) => id === personId);
      // Its mails carry the conversation, so they go only to someone who may read it.
      if (!colleague?.isGranted) return invalid({ colleague: textKey('form.choose') });

      const mailer = await ticketMails.mailerFor(organizationId);
      await caseKeeper.update(ticketId, async (current) => {
        const { ticket, kept } = current;
        if (kept.followerIds.includes(personId)) return kept;
        const message = { ...ticket.description, author: participantOf(user) };
        if (personId !== user.id)
          await outbox.post(mailer.notice('ticketJoined', ticket, message, colleague, caseKeeper.audienceOf(current)));
        return { ...kept, followerIds: [...kept.followerIds, personId] };
      });
      return ok();
    },

    async unfollow(user, ticketId, personId) {
      if (!(await fileFor(user, ticketId))) return fail({ kind: 'notFound' });
      await caseKeeper.update(ticketId, ({ kept }) => ({
        ...kept,
        followerIds: kept.followerIds.filter((id) => id !== personId),
      }));
      return ok();
    },

    async rate(user, ticketId, score) {
      const file = await fileFor(user, ticketId);
      if (!file) return fail({ kind: 'notFound' });
      if (!mayRate(user, file)) return fail({ kind: user.isEmployee ? 'forbidden' : 'notClosed' });
      if (!SCORES.some((known) => known === score)) return invalid({ score: textKey('form.invalid') });
      await caseKeeper.update(ticketId, ({ kept }) => ({ ...kept, rating: score }));
      return ok();
    },
  };
}
