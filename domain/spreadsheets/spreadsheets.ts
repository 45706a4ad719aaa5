import type { Problem } from '~/domain/shared/import-report';
import type { Result } from '~/domain/shared/result';

/** A CSV file has only text. An empty cell is `''`; a date is in ISO 8601, without a zone. */
export type Cell = string | number | boolean | { readonly date: string } | { readonly error: string };

export interface SheetRow {
  /** As a spreadsheet program shows it, counted from 1. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

export interface Sheet {
  readonly file: string;
  /** Absent for CSV. */
  readonly name?: string;
  /** Without the empty ones. */
  readonly rows: readonly SheetRow[];
}

export interface SpreadsheetFile {
  /** Names it in problems. Its bytes, not its extension, tell its format. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface TextSheet {
  readonly name: string;
  /** The first is the header. */
  readonly rows: readonly (readonly string[])[];
}

export type SpreadsheetFormat = 'csv' | 'xlsx';

export interface Spreadsheets {
  /** The visible sheets. The headings that the caller knows tell which separator a CSV file uses. */
  read(file: SpreadsheetFile, isHeading: (text: string) => boolean): Result<readonly Sheet[], Problem>;
  /** Every cell stays text, and `read` gives it back unchanged. CSV holds exactly one sheet. */
  write(format: SpreadsheetFormat, sheets: readonly TextSheet[]): Promise<Uint8Array<ArrayBuffer>>;
}

export const SPREADSHEET_TYPES: Readonly<Record<SpreadsheetFormat, string>> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export function formatOf(fileName: string): SpreadsheetFormat | undefined {
  return (['csv', 'xlsx'] as const).find((format) => fileName.toLowerCase().endsWith(`.${format}`));
}

/** 0 is A, 26 is AA. */
export function columnLetters(index: number): string {
  return (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCodePoint(65 + (index % 26));
}
