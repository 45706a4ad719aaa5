import type { Case } from '~/domain/desk/case';
import type { Contact } from '~/domain/directory/address-book';
import type { AuditEntry } from '~/domain/directory/audit';
import type { HandoverRecord } from '~/domain/directory/ticket-handover';
import type { ComposedMail } from '~/domain/mail/compose';
import { normalizeEmail } from '~/domain/shared/email-address';
import type { Message, Participant, Ticket } from '~/domain/tickets/ticket';
import type { MaintenanceEntry } from '~/domain/upkeep/maintenance';
import type { HeldMail, HeldNote, Identity } from './traces';

export interface WithoutPerson {
  entry(entry: AuditEntry): AuditEntry;
  handover(record: HandoverRecord): HandoverRecord;
  ticket(ticket: Ticket): Ticket;
  case(kept: Case): Case;
  mail(held: HeldMail): HeldMail | undefined;
  note(note: HeldNote): HeldNote;
  work(entry: MaintenanceEntry): MaintenanceEntry;
}

const escaped = (text: string): string => text.replaceAll(/[$()*+./?[\\\]^{|}]/g, String.raw`\$&`);

export function isTheirs({ emails }: Identity, address: string | undefined): boolean {
  return address !== undefined && emails.includes(normalizeEmail(address));
}

/** To them, or about an enquiry of theirs. */
export function isTheirMail(who: Identity, { to, replyTo }: ComposedMail): boolean {
  return [...to, replyTo].some((address) => isTheirs(who, address));
}

/** Finds these as whole words or addresses, so that `ann@example.com` is not found in `joann@example.com`. */
export function mentionsOf(words: readonly string[]): RegExp {
  const any = words
    .toSorted((a, b) => b.length - a.length)
    .map(escaped)
    .join('|');
  return new RegExp(String.raw`(?<![\p{L}\p{N}_]|[\p{L}\p{N}][.+-])(?:${any})(?![\p{L}\p{N}_@]|[.-]\p{Ll})`, 'giu');
}

/** Their ids stay. They lead to nobody, and let a history still show which steps were one person's. */
export function withoutPerson(who: Identity, placeholder: string): WithoutPerson {
  const mentions = mentionsOf([...who.emails, ...who.names]);
  const text = (written: string): string => written.replaceAll(mentions, () => placeholder);
  const address = (email: string): string => (isTheirs(who, email) ? placeholder : email);
  const participant = (one: Participant): Participant =>
    who.ids.includes(one.id) ? { ...one, name: placeholder } : one;
  const contact = (one: Contact): Contact =>
    who.ids.includes(one.id) ? { ...one, name: placeholder, email: placeholder } : one;
  const message = <One extends Message>(one: One): One => ({
    ...one,
    author: participant(one.author),
    text: text(one.text),
  });

  return {
    entry: (entry) => ({
      ...entry,
      personEmail: who.ids.includes(entry.personId) ? placeholder : entry.personEmail,
      actorEmail: address(entry.actorEmail),
    }),
    handover: (record) => ({
      ...record,
      leaver: contact(record.leaver),
      colleague: contact(record.colleague),
      actorEmail: address(record.actorEmail),
    }),
    ticket: (ticket) => ({
      ...ticket,
      subject: text(ticket.subject),
      contact: participant(ticket.contact),
      description: message(ticket.description),
      entries: ticket.entries.map(message),
    }),
    note: (note) => ({ ...note, text: text(note.text) }),
    work: (entry) => ({ ...entry, note: text(entry.note) }),
    case: (kept) => ({
      ...kept,
      assignee: kept.assignee && (who.ids.includes(kept.assignee.id) ? undefined : kept.assignee),
      notes: kept.notes.map(message),
      changes: kept.changes.map((change) => ({
        ...change,
        author: participant(change.author),
        value: text(change.value),
      })),
    }),
    mail(held) {
      const { mail } = held;
      const to = mail.to.filter((recipient) => !isTheirs(who, recipient));
      if (to.length === 0 || isTheirs(who, mail.replyTo)) return undefined;
      return { ...held, mail: { ...mail, to, subject: text(mail.subject), text: text(mail.text) } };
    },
  };
}
