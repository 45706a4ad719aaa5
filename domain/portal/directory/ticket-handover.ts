import type { Contact } from './address-book';

export interface Handover {
  readonly organizationId: string;
  readonly leaverId: string;
  readonly colleague: Contact;
}

export interface TicketHandover {
  /** Makes the colleague the contact of the leaver's tickets in that organization that are not closed, and counts them. */
  handOver(handover: Handover): Promise<number>;
}
