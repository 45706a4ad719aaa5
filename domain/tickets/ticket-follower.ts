import type { Timestamp } from '~/domain/shared/clock';
import type { Participant, Ticket } from './ticket';

export interface ReplyRoute {
  readonly replyTo: string;
  readonly thread: string;
}

/** Who hears of a ticket besides those who wrote on it, and what else its mails say. */
export interface Audience {
  readonly followerIds: readonly string[];
  /** Empty for all of the service staff. */
  readonly staffIds: readonly string[];
  /** Then those are told even where a shared inbox gets the staff's mail. */
  readonly isAssigned: boolean;
  /** When a reply is due, where that is not simply after the hours in the settings. */
  readonly dueAt?: Timestamp;
  /** The customer's. */
  readonly timeZone?: string;
  /** Nothing unless the ticket waits for its rating. */
  ratingTokenFor(personId: string): string | undefined;
  routeFor(personId: string): ReplyRoute | undefined;
}

export const PLAIN_AUDIENCE: Audience = {
  followerIds: [],
  staffIds: [],
  isAssigned: false,
  ratingTokenFor: () => undefined,
  routeFor: () => undefined,
};

/** What a write knows that the ticket does not hold. */
export interface Hints {
  readonly contactTimeZone?: string;
  readonly assignee?: Participant;
  readonly mergedInto?: string;
}

/** Takes part in each write of a ticket, within its transaction. */
export interface TicketFollower {
  /** Asks beforehand for whatever may be remote. */
  prepare(organizationId: string): Promise<(ticket: Ticket, hints?: Hints) => Promise<Audience>>;
}

export const NO_FOLLOWER: TicketFollower = { prepare: async () => async () => PLAIN_AUDIENCE };
