import type { OrganizationRef } from '~/domain/access/visitor';
import { DAY, type Timestamp } from '~/domain/shared/clock';
import type { TextKey } from '~/domain/shared/texts';

export const TICKET_TYPES = ['malfunction', 'maintenance', 'spareParts', 'software', 'other'] as const;
export type TicketType = (typeof TICKET_TYPES)[number];

/** The most urgent first. */
export const SEVERITIES = ['productionStopped', 'limited', 'question'] as const;
export type Severity = (typeof SEVERITIES)[number];

/**
 * What a customer picks from a list when opening a ticket. The form, the filters, the search and the stored document
 * follow from this. The field's label is `tickets.fields.NAME`, and a value's is beneath `tickets.TEXTS`.
 */
export const TICKET_CHOICES = {
  type: { values: TICKET_TYPES, texts: 'types', control: 'list', missing: 'tickets.errors.type' },
  severity: { values: SEVERITIES, texts: 'severities', control: 'buttons', usually: 'limited' },
} as const satisfies Record<string, TicketChoice>;

export interface TicketChoice {
  readonly values: readonly string[];
  readonly texts: string;
  readonly control: 'list' | 'buttons';
  /** Taken when none is picked, and for tickets from before the field. Without it, one must be picked. */
  readonly usually?: string;
  readonly missing?: TextKey;
}

export type ChoiceName = keyof typeof TICKET_CHOICES;
export type Choices = { readonly [Name in ChoiceName]: (typeof TICKET_CHOICES)[Name]['values'][number] };
export const CHOICE_NAMES = Object.keys(TICKET_CHOICES) as ChoiceName[];

/** The choices alone, of anything that has them. */
export function choicesOf<Source extends Partial<Choices>>(source: Source): Pick<Source, ChoiceName> {
  return Object.fromEntries(CHOICE_NAMES.map((name) => [name, source[name]])) as Pick<Source, ChoiceName>;
}

export const TICKET_STATUSES = ['open', 'inProgress', 'waitingForCustomer', 'closed'] as const;
export type TicketStatus = (typeof TICKET_STATUSES)[number];

export const CLOSURE_REASONS = ['solvedByProvider', 'solvedWithoutProvider', 'noLongerRelevant'] as const;
export type ClosureReason = (typeof CLOSURE_REASONS)[number];

/** For the help with a closed ticket, the worst first. */
export const SCORES = [1, 2, 3, 4, 5] as const;

const REOPEN_DAYS = 30;
export const MOST_ATTACHMENTS = 10;

/** The choice of a machine that is not in the inventory. */
export const UNLISTED_MACHINE = 'other';

export interface Attachment {
  readonly id: string;
  readonly fileName: string;
  /** As judged from the content. */
  readonly mimeType: string;
  readonly size: number;
}

export interface Participant {
  readonly id: string;
  readonly name: string;
}

/** As it was when the ticket was opened. */
export interface MachineConcerned {
  /** Absent if the machine is not in the inventory. */
  readonly code?: string;
  readonly name: string;
  readonly serialNumber: string;
}

export interface Message {
  /** The same for a message that is sent twice. */
  readonly key: string;
  readonly at: Timestamp;
  readonly author: Participant;
  readonly text: string;
  readonly attachments: readonly Attachment[];
}

/** A comment, a change of status, or both. */
export interface TicketEntry extends Message {
  readonly isFromStaff: boolean;
  readonly newStatus?: TicketStatus;
  readonly closureReason?: ClosureReason;
}

export interface TicketFacts extends Choices {
  readonly organization: OrganizationRef;
  readonly location: string;
  readonly machine: MachineConcerned;
  readonly subject: string;
}

export interface NewTicket extends TicketFacts {
  /** Its author is the first contact. */
  readonly description: Message;
}

export interface TicketSummary extends TicketFacts {
  readonly id: string;
  readonly contact: Participant;
  readonly status: TicketStatus;
  readonly createdAt: Timestamp;
  readonly updatedAt: Timestamp;
  readonly replies: number;
  readonly isAnswered: boolean;
}

export interface Ticket extends TicketSummary {
  readonly description: Message;
  /** The oldest first. */
  readonly entries: readonly TicketEntry[];
}

export function openedAs(id: string, ticket: NewTicket): Ticket {
  const { at, author } = ticket.description;
  const progress = { status: 'open', createdAt: at, updatedAt: at, replies: 0, isAnswered: false } as const;
  return { ...ticket, ...progress, id, contact: author, entries: [] };
}

export function summaryOf({ description: _description, entries: _entries, ...summary }: Ticket): TicketSummary {
  return summary;
}

/** Words or files, as against a bare change of status. */
export function hasContent({ text, attachments }: Pick<Message, 'text' | 'attachments'>): boolean {
  return text !== '' || attachments.length > 0;
}

export function withEntry(ticket: Ticket, entry: TicketEntry): Ticket {
  return {
    ...ticket,
    status: entry.newStatus ?? ticket.status,
    updatedAt: entry.at,
    replies: ticket.replies + (hasContent(entry) ? 1 : 0),
    isAnswered: ticket.isAnswered || (entry.isFromStaff && hasContent(entry)),
    entries: [...ticket.entries, entry],
  };
}

/** The end of the time in which a closed ticket can be reopened, unless that has passed. */
export function reopenableUntil({ status, entries, updatedAt }: Ticket, now: Timestamp): Timestamp | undefined {
  const closedAt = entries.findLast(({ newStatus }) => newStatus === 'closed')?.at ?? updatedAt;
  const until = new Date(Date.parse(closedAt) + REOPEN_DAYS * DAY).toISOString();
  return status === 'closed' && now <= until ? until : undefined;
}

/** Since when staff has owed the promised reply: from the opening or the customer's last reopening, until they write. */
export function replyOwedSince({ status, createdAt, entries }: Ticket): Timestamp | undefined {
  if (status === 'closed') return undefined;
  const reopening = entries.findLastIndex(({ newStatus, isFromStaff }) => newStatus === 'open' && !isFromStaff);
  const isAnswered = entries.slice(reopening + 1).some((entry) => entry.isFromStaff && hasContent(entry));
  return isAnswered ? undefined : (entries[reopening]?.at ?? createdAt);
}

export function attachmentOf({ description, entries }: Ticket, id: string): Attachment | undefined {
  return [description, ...entries].flatMap(({ attachments }) => attachments).find((file) => file.id === id);
}
