import type { Result } from '~/domain/shared/result';
import type { Problem } from '../import-report';

/** A number as its format shows it, with a decimal point and no grouping. */
export interface FormattedNumber {
  readonly shown: string;
  readonly number: number;
  /** Of a duration whose format leaves no doubt about its units. */
  readonly seconds?: number;
}

export interface LinkedText {
  readonly shown: string;
  readonly link: string;
}

/** `error` says why the cell cannot be read. */
export interface FaultyCell {
  readonly shown: string;
  readonly error: string;
}

/** What its author saw. A CSV file has only text. An empty cell is `''`; a date is in ISO 8601, without a zone. */
export type Cell = string | number | boolean | { readonly date: string } | FormattedNumber | LinkedText | FaultyCell;

export interface SheetRow {
  /** As a spreadsheet program shows it, counted from 1. */
  readonly number: number;
  readonly cells: readonly Cell[];
  /** The columns of each cell that is merged across several. The first of them holds its value. */
  readonly spans?: readonly (readonly [first: number, last: number])[];
}

export interface Sheet {
  readonly file: string;
  /** Absent for CSV. */
  readonly name?: string;
  /** Without the empty and the hidden ones. */
  readonly rows: readonly SheetRow[];
  /** A hidden sheet comes without its rows. */
  readonly isHidden?: boolean;
  /** The numbers of those that hold something. */
  readonly hiddenRows?: readonly number[];
  /** Their cells are still in the rows, so that their headings can be named. */
  readonly hiddenColumns?: ReadonlySet<number>;
}

export interface SpreadsheetFile {
  /** Names it in problems. Its bytes, not its extension, tell its format. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Of a CSV file that is not in Unicode. */
  readonly encoding?: string;
  /** What it was read as already, which then counts in place of its bytes. */
  readonly sheets?: readonly Sheet[];
}

export interface TextSheet {
  readonly name: string;
  /** The first is the header. */
  readonly rows: readonly (readonly string[])[];
}

/** With figures that its reader will add up or chart. */
export interface FigureSheet extends Pick<TextSheet, 'name'> {
  readonly rows: readonly (readonly (string | number)[])[];
}

export type SpreadsheetFormat = 'csv' | 'xlsx';

export interface Spreadsheets {
  /** The headings that the caller knows tell which separator a CSV file uses. */
  read(file: SpreadsheetFile, isHeading: (text: string) => boolean): Result<readonly Sheet[], Problem>;
  /** Text stays text, and `read` gives it back unchanged. CSV holds exactly one sheet. */
  write(format: SpreadsheetFormat, sheets: readonly FigureSheet[]): Promise<Uint8Array<ArrayBuffer>>;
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
