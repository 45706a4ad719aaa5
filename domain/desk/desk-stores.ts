import type { Timestamp } from '~/domain/shared/clock';
import type { Paged } from '~/domain/shared/paging';
import type { Participant, Ticket } from '~/domain/tickets/ticket';
import type { TicketQuery } from '~/domain/tickets/ticket-store';
import type { Case, CaseFile } from './case';
import type { DeskRules, Priority, StoredRules } from './rules/rules';

/** The queue's views of what is not closed. */
export const OPEN_VIEWS = ['mine', 'unassigned', 'us', 'customer', 'due', 'unresolved'] as const;
export type OpenView = (typeof OPEN_VIEWS)[number];

/** Both days count, on the company's clocks. */
export interface Days {
  readonly from: string;
  readonly to: string;
}

/** The tickets that a report's figure is made of. The first two are counted when opened, the others when solved. */
export const FIGURES = ['opened', 'replied', 'solved', 'met', 'missed', 'rated'] as const;
export type Figure = (typeof FIGURES)[number];

/** An empty team or model stands for none. */
export interface CaseFilter {
  readonly team?: string;
  readonly organization?: string;
  readonly model?: string;
  readonly priority?: Priority;
}

export interface Viewer {
  readonly personId: string;
  readonly now: Timestamp;
}

export interface CaseQuery extends CaseFilter {
  /** Without one, closed tickets come too, and the order is by latest activity. With one, it is by what is due first. */
  readonly view?: OpenView;
  readonly figure?: Days & { readonly name: Figure };
  /** Its text is also looked for in the notes. */
  readonly ticket: Omit<TicketQuery, 'scope' | 'order' | 'page' | 'pageSize'>;
  readonly page: number;
  readonly pageSize: number;
}

export type Grouping = 'day' | 'team' | 'organization' | 'model';

export type Sums = Readonly<Record<Figure | 'replySeconds' | 'solutionSeconds' | 'points', number>>;

export interface CaseStore {
  /** Within a transaction, holds the ticket against other writers until its end. */
  load(ticketId: string): Promise<{ readonly ticket: Ticket; readonly kept?: Case } | undefined>;
  save(file: CaseFile, rules: DeskRules): Promise<void>;
  /** Tickets without a case, or whose case knows neither their last entry nor, unless closed, these rules. */
  behind(rules: DeskRules): Promise<{ readonly id: string; readonly organizationId: string }[]>;
  withAlarmBy(now: Timestamp): Promise<string[]>;
  search(viewer: Viewer, query: CaseQuery): Promise<Paged<CaseFile>>;
  counts(viewer: Viewer, filter: CaseFilter): Promise<Record<OpenView | 'replyOwed' | 'newAnswers', number>>;
  /** By each group's key. A ticket that was merged into another does not count. */
  sums(days: Days, by: Grouping, filter: CaseFilter): Promise<Map<string, Sums>>;
  /** Notes that someone is on the ticket, and gives the others who have been since then. */
  meet(ticketId: string, person: Participant, now: Timestamp, since: Timestamp): Promise<Participant[]>;
}

export interface RuleStore {
  current(): Promise<DeskRules>;
  /** False, with nothing written, unless they have the stored version. */
  save(rules: StoredRules): Promise<boolean>;
}
