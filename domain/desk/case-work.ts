import { z } from 'zod';
import type { AddressBook, Contact } from '~/domain/directory/address-book';
import type { Outbox } from '~/domain/mail/mail';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { typedEmail } from '~/domain/shared/email-address';
import { fieldErrorsOf } from '~/domain/shared/field-errors';
import { fail, ok, type Result } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import { ATTACHMENT_GONE, participantOf, type Messages } from '~/domain/tickets/messages';
import { commentForm } from '~/domain/tickets/ticket-forms';
import type { TicketMails } from '~/domain/tickets/ticket-mails';
import { invalid, isServiceStaff, type TicketRefusal, type TicketUser } from '~/domain/tickets/ticket-rules';
import type { Uploads } from '~/domain/tickets/uploads';
import type { Case, CaseChange } from './case';
import type { CaseKeeper } from './case-keeper';
import { mentionedIn } from './mentions';
import { PRIORITIES } from './rules/rules';

export type CaseOutcome = Result<Case, TicketRefusal>;

/** What the service staff does to a ticket without its customer knowing. */
export interface CaseWork {
  /** Sets whichever of `assignee` (an email, or empty for nobody), `team` and `priority` the form has. */
  change(user: TicketUser, ticketId: string, form: object): Promise<CaseOutcome>;
  /** Mails those whom it mentions. The same form, or the same `key`, is one note. */
  addNote(user: TicketUser, ticketId: string, form: object, key?: string): Promise<CaseOutcome>;
  /** The service staff, with the user even if only their token makes them one. */
  colleagues(user: TicketUser): Promise<Contact[]>;
}

interface Ports {
  readonly caseKeeper: CaseKeeper;
  readonly messages: Messages;
  readonly ticketMails: TicketMails;
  readonly addressBook: Pick<AddressBook, 'employeesWith' | 'people'>;
  readonly uploads: Pick<Uploads, 'keep'>;
  readonly outbox: Outbox;
  readonly clock: Clock;
}

const INVALID = { error: textKey('form.invalid') };

const changeForm = z.object({
  assignee: z.string(INVALID).transform(typedEmail).optional(),
  team: z.string(INVALID).optional(),
  priority: z.enum(PRIORITIES, INVALID).optional(),
});

export function createCaseWork({
  caseKeeper,
  messages,
  ticketMails,
  addressBook,
  uploads,
  outbox,
  clock,
}: Ports): CaseWork {
  async function colleagues(user: TicketUser): Promise<Contact[]> {
    const listed = await addressBook.employeesWith('ticketing');
    return listed.some(({ id }) => id === user.id) ? listed : [...listed, ...(await addressBook.people([user.id]))];
  }

  async function caseOf(ticketId: string): Promise<CaseOutcome> {
    const file = await caseKeeper.fileOf(ticketId);
    return file ? ok(file.kept) : fail({ kind: 'notFound' });
  }

  return {
    colleagues,
    async change(user, ticketId, input) {
      if (!isServiceStaff(user)) return fail({ kind: 'staffOnly' });
      const file = await caseKeeper.fileOf(ticketId);
      if (!file) return fail({ kind: 'notFound' });
      const form = changeForm.safeParse(input);
      if (!form.success) return invalid(fieldErrorsOf(form.error));
      const { assignee: email, team: teamId, priority } = form.data;
      const assignee = email ? (await colleagues(user)).find((one) => one.email === email) : undefined;
      if (email && !assignee) return invalid({ assignee: textKey('staff.desk.errors.assignee') });
      const team = file.rules.teams.find(({ id }) => id === teamId);
      if (teamId !== undefined && !team) return invalid({ team: textKey('staff.desk.errors.team') });

      const mailer = await ticketMails.mailerFor(file.ticket.organization.id);
      const stamp = { at: timestamp(clock), author: participantOf(user) };
      await caseKeeper.update(ticketId, async ({ ticket, kept }) => {
        let next = kept;
        function set(field: CaseChange['field'], value: string, patch: Partial<Case>): void {
          next = { ...next, ...patch, changes: [...next.changes, { ...stamp, field, value }] };
        }
        if (priority && priority !== kept.priority) set('priority', priority, { priority });
        if (team && team.id !== kept.teamId) set('team', team.name, { teamId: team.id });
        if (email !== undefined && assignee?.id !== kept.assignee?.id) {
          set('assignee', assignee?.name ?? '', { assignee: assignee && { id: assignee.id, name: assignee.name } });
          if (assignee && assignee.id !== user.id)
            await outbox.post(
              mailer.notice('staff.desk.mails.assigned', ticket, { ...ticket.description, ...stamp }, assignee),
            );
        }
        return next;
      });
      return caseOf(ticketId);
    },

    async addNote(user, ticketId, input, key) {
      if (!isServiceStaff(user)) return fail({ kind: 'staffOnly' });
      const file = await caseKeeper.fileOf(ticketId);
      if (!file) return fail({ kind: 'notFound' });
      const form = commentForm.safeParse(input);
      if (!form.success) return invalid(fieldErrorsOf(form.error));
      const note = await messages.write(user, form.data, form.data.comment, key);
      if (!note) return invalid(ATTACHMENT_GONE);

      const mailer = await ticketMails.mailerFor(file.ticket.organization.id);
      const mentioned = mentionedIn(note.text, await colleagues(user)).filter(({ id }) => id !== user.id);
      await caseKeeper.update(ticketId, async ({ ticket, kept }) => {
        if (kept.notes.some((known) => known.key === note.key)) return kept;
        await uploads.keep(note.attachments);
        for (const reader of mentioned)
          await outbox.post(mailer.notice('staff.desk.mails.mentioned', ticket, note, reader));
        return { ...kept, notes: [...kept.notes, note] };
      });
      return caseOf(ticketId);
    },
  };
}
