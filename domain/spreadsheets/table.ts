import type { Problem } from '~/domain/shared/import-report';
import { cellText, isBlank, looseKey } from './cells';
import { problemAt, Row, type Column, type TableLayout } from './row';
import { columnLetters, type Sheet, type SheetRow, type SpreadsheetFile, type Spreadsheets } from './spreadsheets';

export interface TableForm<Key extends string> {
  /** The key of a heading that the importer knows. Two headings with one key are a problem. */
  readonly keyOf: (heading: string) => Key | undefined;
  /** Gives any other heading a key. Without one, its column is left out. */
  readonly keyOfOther?: (heading: string) => Key | undefined;
  /** Of each list, a sheet needs one column. */
  readonly required: readonly (readonly Key[])[];
}

export interface Table<Key extends string> extends TableLayout<Key> {
  readonly headerLine: number;
  /** The headings of the columns that are left out. */
  readonly ignored: readonly string[];
  readonly rows: readonly Row<Key>[];
}

/** How far down a header is looked for, below titles and notes. */
export const HEADER_SEARCH_ROWS = 30;

/** Each key is its column's usual heading, and lists the others that it goes by. Case, spacing and punctuation do not count. */
export function headings<Key extends string>(
  aliases: Readonly<Record<Key, readonly string[]>>,
): TableForm<Key>['keyOf'] {
  const keys = new Map<string, Key>();
  for (const key in aliases) for (const heading of [key, ...aliases[key]]) keys.set(looseKey(heading), key);
  return (heading) => keys.get(looseKey(heading));
}

/** A table for each sheet that has a header, so a cover sheet does no harm. The tables' rows add to `problems` as they are read. */
export function readTables<Key extends string>(
  spreadsheets: Spreadsheets,
  file: SpreadsheetFile,
  form: TableForm<Key>,
  problems: Problem[],
): Table<Key>[] {
  const sheets = spreadsheets.read(file, (text) => form.keyOf(text) !== undefined);
  if (sheets.ok) return tablesOf(file.name, sheets.value, form, problems);
  problems.push(sheets.error);
  return [];
}

function tablesOf<Key extends string>(
  file: string,
  sheets: readonly Sheet[],
  form: TableForm<Key>,
  problems: Problem[],
): Table<Key>[] {
  const headed = sheets.flatMap((sheet) => {
    const header = findHeader(sheet, form);
    return header ? [{ sheet, header }] : [];
  });
  if (headed.length === 0) {
    const wanted = form.required.map(([key]) => `"${key}"`).join(', ');
    const isEmpty = sheets.every(({ rows }) => rows.length === 0);
    problems.push({ file, cause: isEmpty ? 'the file is empty' : `no header row was found; it needs ${wanted}` });
  }
  return headed.flatMap(({ sheet, header }) => {
    const layout = { sheet, columns: columnsOf(sheet, header, form, problems), problems };
    const missing = form.required.filter((keys) => !keys.some((key) => layout.columns.has(key)));
    for (const [key = ''] of missing)
      problems.push(problemAt(sheet, header.number, key, 'the header lacks this column'));
    if (missing.length > 0) return [];
    const rows = bodyOf(sheet, header, problems).map((row) => new Row(layout, row));
    const taken = new Set([...layout.columns.values()].map(({ index }) => index));
    const ignored = header.cells.flatMap((cell, index) => (taken.has(index) || isBlank(cell) ? [] : cellText(cell)));
    return [{ ...layout, headerLine: header.number, ignored, rows }];
  });
}

function findHeader({ rows }: Sheet, { keyOf }: TableForm<string>): SheetRow | undefined {
  const candidates = rows.slice(0, HEADER_SEARCH_ROWS);
  const scores = candidates.map(({ cells }) => {
    const known = new Set(cells.map((cell) => keyOf(cellText(cell))).filter(Boolean)).size;
    // A title that happens to be a heading stands alone in its row.
    return known === 1 && cells.filter((cell) => !isBlank(cell)).length === 1 ? 0.5 : known;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? candidates[scores.indexOf(best)] : undefined;
}

function columnsOf<Key extends string>(
  sheet: Sheet,
  header: SheetRow,
  { keyOf, keyOfOther }: TableForm<Key>,
  problems: Problem[],
): Map<Key, Column> {
  const columns = new Map<Key, Column>();
  for (const [index, cell] of header.cells.entries()) {
    const heading = cellText(cell).replaceAll(/\s+/g, ' ');
    const key = heading === '' ? undefined : (keyOf(heading) ?? keyOfOther?.(heading));
    if (key === undefined) continue;
    const earlier = columns.get(key);
    if (earlier) {
      const cause = `columns ${columnLetters(earlier.index)} and ${columnLetters(index)} mean the same; keep one`;
      problems.push(problemAt(sheet, header.number, heading, cause));
    } else columns.set(key, { index, heading });
  }
  return columns;
}

function bodyOf(sheet: Sheet, header: SheetRow, problems: Problem[]): SheetRow[] {
  const titles = header.cells.map((cell) => cellText(cell));
  const repeatsHeader = ({ cells }: SheetRow): boolean => titles.every((title, at) => title === cellText(cells[at]));
  const body = sheet.rows.filter((row) => row.number > header.number && !repeatsHeader(row));
  // An unquoted separator shifts the rest of its row, which may push nothing but empty cells past the header.
  const widthIsFixed = sheet.name === undefined && body.some(({ cells }) => cells.length === titles.length);

  for (const { number, cells } of body) {
    const stray = cells.findIndex((cell, index) => !titles[index] && !isBlank(cell));
    if (stray >= 0) {
      const cause = `"${cellText(cells[stray])}" stands in a column without a heading`;
      problems.push(problemAt(sheet, number, columnLetters(stray), cause));
    } else if (widthIsFixed && cells.length > titles.length) {
      const cause = 'the row has more cells than the header; put quotes around a value that holds the separator';
      problems.push(problemAt(sheet, number, columnLetters(titles.length), cause));
    }
  }
  return body;
}
