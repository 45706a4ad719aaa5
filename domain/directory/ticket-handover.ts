import type { Timestamp } from '~/domain/shared/clock';
import type { Contact } from './address-book';
import type { Scope } from './directory-port';

export interface Handover {
  readonly organizationId: string;
  readonly leaverId: string;
  readonly colleague: Contact;
}

export interface TicketHandover {
  /** Makes the colleague the contact of the leaver's tickets in that organization that are not closed, and counts them. */
  handOver(handover: Handover): Promise<number>;
  /** The tickets that `handOver` would take now, for the colleague's mail. Without them, the mail only counts them. */
  idsToHandOver?(handover: Handover): Promise<string[]>;
}

export interface HandoverRecord {
  readonly at: Timestamp;
  readonly organizationId: string;
  readonly leaver: Contact;
  readonly colleague: Contact;
  readonly actorEmail: string;
  readonly tickets: number;
}

/** For the audit trail and the tickets' histories. It is in the database wherever the people and the tickets are. */
export interface HandoverLog {
  add(record: HandoverRecord): Promise<void>;
  /** The oldest first. */
  within(scope: Scope, leaverId?: string): Promise<HandoverRecord[]>;
}
