import type { Timestamp } from '~/domain/shared/clock';

export interface Deed {
  readonly action: string;
  /** What it was done to: a page's id, or the name of a file or folder. */
  readonly subject: string;
  readonly detail?: string;
}

export interface TrailEntry extends Deed {
  readonly at: Timestamp;
  readonly actor: string;
}

/** Who changed the company's content or data. The directory and the tickets, which may be remote, keep their own history. */
export interface AuditTrail {
  add(entries: readonly TrailEntry[]): Promise<void>;
  /** Oldest first. */
  all(): Promise<TrailEntry[]>;
}
