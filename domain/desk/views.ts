import type { Timestamp } from '~/domain/shared/clock';
import type { Deadline } from './clocks';
import { OPEN_VIEWS } from './desk-stores';

export const VIEWS = [...OPEN_VIEWS, 'all'] as const;
export type View = (typeof VIEWS)[number];

export const REPORT_GROUPINGS = ['period', 'team', 'organization', 'model'] as const;

/** In an address, stands for the tickets without a team or a listed machine. */
export const NONE = '-';

export interface Due {
  readonly at: Timestamp;
  readonly state: 'ahead' | 'soon' | 'overdue';
}

export function dueOf({ warnAt, dueAt }: Deadline, now: Timestamp): Due {
  return { at: dueAt, state: dueAt < now ? 'overdue' : warnAt <= now ? 'soon' : 'ahead' };
}
