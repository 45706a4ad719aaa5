import type { Problem } from '../import-report';
import { hiddenPartsOf } from './hidden-parts';
import type { SpreadsheetFile, Spreadsheets } from './spreadsheets';
import { findHeader, tableOf, type Table, type TableForm } from './table';

export interface Tables<Key extends string> {
  readonly tables: readonly Table<Key>[];
  /** What the file holds and the tables do not. */
  readonly leftOut: readonly Problem[];
  /** Why the file must not be taken for all that there is. */
  readonly pruningProblems: readonly Problem[];
}

/** A table for each sheet that has a header, so a cover sheet does no harm. The tables' rows add to `problems` as they are read. */
export function readTables<Key extends string>(
  spreadsheets: Spreadsheets,
  file: SpreadsheetFile,
  form: TableForm<Key>,
  problems: Problem[],
): Tables<Key> {
  const read = spreadsheets.read(file, (text) => form.keyOf(text) !== undefined);
  if (!read.ok) {
    problems.push(read.error);
    return { tables: [], leftOut: [], pruningProblems: [] };
  }
  const sheets = read.value.map((sheet) => ({ sheet, header: findHeader(sheet, form) }));
  if (!sheets.some(({ header }) => header)) {
    const wanted = form.required.map(([key]) => `"${key}"`).join(', ') || 'one of the columns that are asked for';
    const isEmpty = sheets.every(({ sheet }) => sheet.rows.length === 0);
    problems.push({
      file: file.name,
      cause: isEmpty ? 'the file is empty' : `no header row was found; it needs ${wanted}`,
    });
  }

  const leftOut = sheets.flatMap(({ sheet, header }) => hiddenPartsOf(sheet, header));
  const tables = sheets.flatMap(
    ({ sheet, header }) => (header && tableOf(sheet, header, form, problems, leftOut)) ?? [],
  );
  const pruningProblems = tables.flatMap(({ sheet: { name, hiddenRows: [line] = [] } }) => {
    const cause = 'the row is hidden, so pruning would remove what it holds; show all rows, or delete the hidden ones';
    return line === undefined ? [] : [{ file: file.name, sheet: name, line, cause }];
  });
  return { tables, leftOut, pruningProblems };
}
