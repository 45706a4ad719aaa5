import type { Case } from '~/domain/desk/case';
import type { AuditEntry } from '~/domain/directory/audit';
import type { HandoverRecord } from '~/domain/directory/ticket-handover';
import type { LeadNote } from '~/domain/enquiries/inbox/handling';
import type { QueuedMail } from '~/domain/mail/mail-queue';
import type { Ticket } from '~/domain/tickets/ticket';
import type { Acknowledgement } from '~/domain/upkeep/bulletin';
import type { MaintenanceEntry } from '~/domain/upkeep/maintenance';

/** All that someone goes by in the records. */
export interface Identity {
  /** The one that was asked for, and those that their account had before. */
  readonly emails: readonly string[];
  /** Also of accounts that they had and that are deleted. */
  readonly ids: readonly string[];
  readonly names: readonly string[];
}

export type HeldNote = LeadNote & { readonly leadId: string };

export type HeldMail = Pick<QueuedMail, 'id' | 'mail' | 'postedAt'>;

/** Gives a record back without the person. Nothing removes it. */
export type Rewrite<Held> = (held: Held) => Held | undefined;

export interface Trace<Held> {
  all(): Promise<Held[]>;
  /** Saves those that differ, and counts them. */
  rewrite(change: Rewrite<Held>): Promise<number>;
}

/** The database's records that name people in passing, and that their own stores only ever add to. */
export interface Traces {
  readonly directoryHistory: Trace<AuditEntry>;
  readonly handovers: Trace<HandoverRecord>;
  /** Those that someone with one of these ids is the contact of, or has written in. */
  tickets(ids: readonly string[]): Trace<Ticket>;
  /** What the service staff keeps about those tickets, and about any that names one of these ids. */
  cases(ids: readonly string[]): Trace<Case>;
  /** What waits, was refused or lies in the demo's mailbox. */
  readonly mails: Trace<HeldMail>;
  readonly leadNotes: Trace<HeldNote>;
  /** The work that has been logged on machines. */
  readonly maintenance: Trace<MaintenanceEntry>;
  acknowledgements(personIds: readonly string[]): Promise<Acknowledgement[]>;
  /** Ends the uploads that no message holds. */
  expireUploads(ownerIds: readonly string[]): Promise<void>;
}
