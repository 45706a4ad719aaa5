import type { RequestScope } from '~/ui/http/request.server';

/** A line of the start page. One whose count is 0 is left out. */
export interface Waiting {
  /** It names the count. */
  readonly text: string;
  readonly count: number;
  /** What follows the editor area's root. */
  readonly path: string;
  readonly isUrgent?: boolean;
}

/** Answers with nothing for an actor whom its area does not concern. */
export type WaitingSource = (scope: RequestScope) => Promise<readonly Waiting[]>;
