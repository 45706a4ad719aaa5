import type { Problem } from '../import-report';
import { cellText, isBlank } from './cells';
import { problemAt } from './row';
import { columnLetters, type Sheet, type SheetRow } from './spreadsheets';

/** Names what is hidden and holds something. A sheet without a header is not read, so its rows and columns do not count. */
export function hiddenPartsOf(sheet: Sheet, header: SheetRow | undefined): Problem[] {
  const { file, name, rows, isHidden, hiddenRows = [], hiddenColumns = [] } = sheet;
  if (isHidden) return [{ file, sheet: name, cause: 'the sheet is hidden, and is left out' }];
  if (!header) return [];
  const columns = [...hiddenColumns]
    .filter((index) => rows.some(({ cells }) => !isBlank(cells[index] ?? '')))
    .map((index) => cellText(header.cells[index]) || columnLetters(index))
    .map((heading) => problemAt(sheet, header.number, heading, 'the column is hidden, and is left out'));
  if (hiddenRows.length === 0) return columns;
  const cause =
    hiddenRows.length === 1
      ? `row ${hiddenRows[0]} is hidden, and is left out`
      : `rows ${rangesOf(hiddenRows)} are hidden, and are left out`;
  return [...columns, { file, sheet: name, cause }];
}

/** `3, 7–9` */
export function rangesOf(numbers: readonly number[]): string {
  const starts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const ends = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return starts.map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`)).join(', ');
}

/** A merged cell that starts in a hidden column still shows in the others. */
export function withoutHiddenColumns(row: SheetRow, { hiddenColumns }: Sheet): SheetRow {
  if (!hiddenColumns?.size) return row;
  const cells = row.cells.map((cell, index) => (hiddenColumns.has(index) ? '' : cell));
  const spans = row.spans?.flatMap(([first, last]) => {
    let shownAt = first;
    while (hiddenColumns.has(shownAt) && shownAt <= last) shownAt++;
    if (shownAt > last) return [];
    cells[shownAt] = row.cells[first] ?? '';
    return [[shownAt, last] as const];
  });
  return { ...row, cells: Array.from(cells, (cell) => cell ?? ''), ...(spans && { spans }) };
}
