import type { Figure } from '~/domain/desk/desk-stores';
import type { Figures } from '~/domain/desk/reports';

/** Each column of a report, with the tickets that its figure is made of. */
export const REPORT_COLUMNS = {
  opened: 'opened',
  solved: 'solved',
  replyHours: 'replied',
  solutionHours: 'solved',
  met: 'met',
  missed: 'missed',
  rating: 'rated',
} as const satisfies Partial<Record<keyof Figures, Figure>>;

export type Column = keyof typeof REPORT_COLUMNS;

export const COLUMN_NAMES = Object.keys(REPORT_COLUMNS) as Column[];
