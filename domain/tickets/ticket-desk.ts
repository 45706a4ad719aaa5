import { mayUse } from '~/domain/access/services';
import { organizationsFor, type OrganizationRef } from '~/domain/access/visitor';
import type { Inventory } from '~/domain/machines/inventory';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { fieldErrorsOf } from '~/domain/shared/field-errors';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Transactions } from '~/domain/shared/transactions';
import type { Announcements } from './announcements';
import { ATTACHMENT_GONE, type Messages } from './messages';
import { hasContent, withEntry, type Message, type Participant, type Ticket } from './ticket';
import { factsOf } from './ticket-facts';
import { PLAIN_AUDIENCE, type Hints, type TicketFollower } from './ticket-follower';
import { circumstancesForm, newTicketForm, ticketCommand, type TicketCommand } from './ticket-forms';
import type { TicketMails } from './ticket-mails';
import type { TicketQueries } from './ticket-queries';
import { effectOf, invalid, type TicketRefusal, type TicketUser } from './ticket-rules';
import type { TicketStore } from './ticket-store';
import type { Uploads } from './uploads';

export type TicketOutcome = Result<Ticket, TicketRefusal>;

/** What another use case may add to a write. No form can. */
export interface WriteOptions {
  /** Makes it safe to repeat, whatever the form then holds. */
  readonly key?: string;
  readonly hints?: Hints;
  /** Commits with it. */
  readonly alongWith?: (ticketId: string) => Promise<void>;
}

export interface OpenOptions extends WriteOptions {
  /** For an employee who notes a customer's words. The preface says so above them. */
  readonly onBehalf?: {
    readonly organization: OrganizationRef;
    readonly contact: Participant;
    readonly preface: string;
  };
}

/** Every change of a ticket, with its attachments and its mails. A form that is sent twice takes effect once. */
export interface TicketDesk {
  open(user: TicketUser, form: object, options?: OpenOptions): Promise<TicketOutcome>;
  /** A command with `seen`, the number of entries that its writer knew, is refused if someone has written since. */
  act(user: TicketUser, id: string, command: object, options?: WriteOptions): Promise<TicketOutcome>;
}

interface Ports {
  readonly ticketStore: TicketStore;
  readonly ticketQueries: TicketQueries;
  readonly ticketMails: TicketMails;
  readonly ticketFollower: TicketFollower;
  readonly messages: Messages;
  readonly inventory: Pick<Inventory, 'byCode' | 'hasLocation'>;
  readonly uploads: Pick<Uploads, 'keep'>;
  readonly announcements: Announcements;
  readonly transactions: Transactions;
}

interface Act extends WriteOptions {
  readonly user: TicketUser;
  readonly command: TicketCommand;
  readonly message: Message;
  readonly seen?: number;
}

const MOST_TRIES = 8;

export function createTicketDesk(ports: Ports): TicketDesk {
  const {
    ticketStore,
    ticketQueries,
    ticketMails,
    ticketFollower,
    messages,
    inventory,
    uploads,
    announcements,
    transactions,
  } = ports;

  /** Nothing if someone else wrote first, and the command must be judged anew. */
  async function tryAct(
    ticket: Ticket,
    { user, command, message, seen, hints, alongWith }: Act,
  ): Promise<TicketOutcome | undefined> {
    const mailer = await ticketMails.mailerFor(ticket.organization.id);
    const original = ticket.entries.find(({ key }) => key === message.key);
    if (original) {
      await announcements.make(original, mailer.aboutEntry(ticket, original, PLAIN_AUDIENCE));
      return ok(ticket);
    }
    const unseen = seen === undefined ? [] : ticket.entries.slice(seen);
    if (unseen.some((entry) => hasContent(entry) && entry.author.id !== user.id)) return fail({ kind: 'newerMessage' });
    const effect = effectOf(command, ticket, user, message.at);
    if (!effect.ok) return effect;

    const entry = { ...message, ...effect.value, isFromStaff: user.isEmployee };
    const changed = withEntry(ticket, entry);
    const follow = await ticketFollower.prepare(ticket.organization.id);
    return transactions.atomically(async () => {
      await uploads.keep(entry.attachments);
      if (!(await ticketStore.append(user, ticket.id, ticket.entries.length, entry))) return undefined;
      await announcements.make(entry, mailer.aboutEntry(changed, entry, await follow(changed, hints)));
      await alongWith?.(ticket.id);
      return ok(changed);
    });
  }

  return {
    async open(user, input, { key, hints, alongWith, onBehalf } = {}) {
      if (!mayUse(user, 'ticketing') || (onBehalf && !user.isEmployee)) return fail({ kind: 'forbidden' });
      const form = newTicketForm.safeParse(input);
      if (!form.success) return invalid(fieldErrorsOf(form.error));
      const organizations = onBehalf ? [onBehalf.organization] : organizationsFor('ticketing', user);
      const facts = await factsOf(form.data, { ...user, organizations }, inventory);
      if (!facts.ok) return facts;
      const written = await messages.write(user, form.data, form.data.description, key);
      if (!written) return invalid(ATTACHMENT_GONE);
      const description = onBehalf
        ? { ...written, author: onBehalf.contact, text: `${onBehalf.preface}\n\n${written.text}` }
        : written;

      const mailer = await ticketMails.mailerFor(facts.value.organization.id);
      const follow = await ticketFollower.prepare(facts.value.organization.id);
      const known = onBehalf ? hints : { contactTimeZone: circumstancesForm.parse(input).timeZone };
      return withSecondTry(() =>
        transactions.atomically(async () => {
          // First, because a remote service may take the ticket even though its answer is lost.
          await uploads.keep(description.attachments);
          const ticket = await ticketStore.open(user, { ...facts.value, description });
          await announcements.make(ticket.description, mailer.aboutOpening(ticket, await follow(ticket, known)));
          await alongWith?.(ticket.id);
          return ok(ticket);
        }),
      );
    },

    async act(user, id, input, options = {}) {
      const command = ticketCommand.safeParse(input);
      let ticket = await ticketQueries.byId(user, id);
      if (!ticket) return fail({ kind: 'notFound' });
      if (!command.success) return invalid(fieldErrorsOf(command.error));
      const message = await messages.write(user, command.data, command.data.comment, options.key);
      if (!message) return invalid(ATTACHMENT_GONE);
      const act = { ...options, user, message, command: command.data, seen: circumstancesForm.parse(input).seen };

      for (let tries = 0; ticket && tries < MOST_TRIES; tries++) {
        const known = ticket;
        // A repeat finds its place taken by the original, and so leads to a new look at the ticket.
        const outcome = await withSecondTry(() => tryAct(known, act));
        if (outcome) return outcome;
        ticket = await ticketQueries.byId(user, id);
      }
      throw new ServiceUnavailable('tickets', `Ticket ${id} keeps changing`);
    },
  };
}

/** Safe because each message has a key. It tells a lost answer from a lost request. */
function withSecondTry<Value>(write: () => Promise<Value>): Promise<Value> {
  return write().catch((fault: unknown) => {
    if (fault instanceof ServiceUnavailable) return write();
    throw fault;
  });
}
