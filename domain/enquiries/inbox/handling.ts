import type { Timestamp } from '~/domain/shared/clock';
import type { ListQuery } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { searchWords } from '~/domain/shared/search-words';
import type { Lead } from '../enquiry';

export const LEAD_STATES = ['new', 'inContact', 'won', 'lost', 'spam'] as const;

export type LeadState = (typeof LEAD_STATES)[number];

export interface LeadNote {
  readonly at: Timestamp;
  readonly author: string;
  readonly text: string;
}

/** What the sales office has made of an enquiry. */
export interface Handling {
  /** Counts the changes of state and owner. A note overwrites nothing, so it needs none. */
  readonly version: number;
  readonly state: LeadState;
  readonly ownerId?: string;
  readonly changedBy?: string;
}

export interface HandledLead extends Lead, Handling {}

export const UNHANDLED: Handling = { version: 0, state: 'new' };

/** As an owner to filter by. */
export const NOBODY = 'nobody';

export const LEAD_SORTS = ['receivedAt', 'sender'] as const;

export interface LeadQuery extends ListQuery<(typeof LEAD_SORTS)[number]> {
  /** Without one, all but spam. */
  readonly state?: LeadState;
  readonly ownerId?: string;
  readonly form?: string;
  readonly ids?: readonly string[];
}

export interface LeadFinder {
  search(query: LeadQuery): Promise<Paged<HandledLead>>;
  /** Every page of it. */
  matching(query: LeadQuery): Promise<HandledLead[]>;
  byId(id: string): Promise<HandledLead | undefined>;
  /** Newest first. */
  sentBy(email: string): Promise<HandledLead[]>;
}

/** For enquiries that stay in the database. A lead and its notes go when its enquiry does. */
export interface LeadStore extends LeadFinder {
  /** Does nothing for an enquiry that the database does not hold. */
  add(lead: Lead): Promise<void>;
  save(id: string, handling: Handling): Promise<void>;
  addNote(id: string, note: LeadNote): Promise<void>;
  /** Oldest first. */
  notesOf(id: string): Promise<LeadNote[]>;
}

/** It is stored, so a change needs a migration. */
export function searchWordsOfLead({ answers, details }: Lead): string[] {
  return searchWords(
    ...Object.values(answers),
    ...(details?.questions ?? []).map(({ shown }) => shown),
    ...(details?.products ?? []).map(({ name }) => name),
  );
}
