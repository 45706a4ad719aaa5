import { MEGABYTE } from '~/domain/shared/sizes';

export const SPREADSHEET_LIMITS = {
  bytes: 50 * MEGABYTE,
  unpackedBytes: 250 * MEGABYTE,
  rows: 250_000,
  columns: 2000,
  cells: 25_000_000,
  /** What Excel holds in one cell. */
  characters: 32_767,
} as const;

export type SpreadsheetLimit = keyof typeof SPREADSHEET_LIMITS;

export function describeLimit(limit: SpreadsheetLimit): string {
  const most = SPREADSHEET_LIMITS[limit];
  switch (limit) {
    case 'bytes':
      return `the file is larger than the limit of ${most / MEGABYTE} MB; split it`;
    case 'unpackedBytes':
      return `the workbook unpacks to more than the limit of ${most / MEGABYTE} MB; split it`;
    case 'characters':
      return `the cell is longer than the limit of ${most.toLocaleString('en')} characters`;
    default:
      return `the file has more than the limit of ${most.toLocaleString('en')} ${limit}; split it`;
  }
}
