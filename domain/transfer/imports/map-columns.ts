import type { Problem } from '../import-report';
import { cellText, isBlank } from '../spreadsheets/cells';
import { problemAt } from '../spreadsheets/row';
import type { Cell, Sheet, SheetRow } from '../spreadsheets/spreadsheets';
import { findHeader, HEADER_SEARCH_ROWS } from '../spreadsheets/table';
import type { ImportKind } from './import-kind';
import type { ColumnMapping, ImportChoices, SheetOutline } from './import-run';

const SAMPLES = 3;
const SAMPLED_ROWS = 200;
const LONGEST_SAMPLE = 60;

/** Stands for `otherColumn` in a mapping. */
export const AS_OTHER = '*';

type Guesser = Pick<ImportKind, 'columnOf' | 'otherColumn'>;

const headingIn = (cell?: Cell): string => cellText(cell).replaceAll(/\s+/g, ' ');
const widthOf = ({ cells }: SheetRow): number => cells.filter((cell) => !isBlank(cell)).length;

/** The row with the most known headings, unless it is too narrow to be more than a title. */
function headerOf(sheet: Sheet, kind: Guesser): SheetRow | undefined {
  const [widest] = sheet.rows.slice(0, HEADER_SEARCH_ROWS).toSorted((a, b) => widthOf(b) - widthOf(a));
  const known = findHeader(sheet, { keyOf: (heading) => kind.columnOf(heading), required: [] });
  return known && widest && widthOf(known) * 2 >= widthOf(widest) ? known : widest;
}

export function outlinesOf(sheets: readonly Sheet[], kind: Guesser): SheetOutline[] {
  return sheets.flatMap((sheet) => {
    const header = headerOf(sheet, kind);
    if (!header) return [];
    const body = sheet.rows.filter(({ number }) => number > header.number);
    const samplesAt = (index: number): string[] =>
      [...new Set(body.slice(0, SAMPLED_ROWS).map(({ cells }) => headingIn(cells[index])))]
        .filter(Boolean)
        .slice(0, SAMPLES)
        .map((sample) => sample.slice(0, LONGEST_SAMPLE).toWellFormed());
    const columns = Array.from(header.cells, (cell, index) => ({
      heading: headingIn(cell),
      samples: samplesAt(index),
    }));
    const shown = columns.filter(({ heading }, index) => heading !== '' && !sheet.hiddenColumns?.has(index));
    return [{ name: sheet.name, rowCount: body.length, columns: shown }];
  });
}

/** Of the chosen sheet, or of all. A heading that several sheets have means the same on each. */
export function columnsOfSheets(outlines: readonly SheetOutline[], sheet?: string): SheetOutline['columns'] {
  const all = outlines.filter(({ name }) => sheet === undefined || name === sheet).flatMap(({ columns }) => columns);
  return [...new Set(all.map(({ heading }) => heading))].flatMap(
    (wanted) => all.find(({ heading }) => heading === wanted) ?? [],
  );
}

/** Every sheet of a workbook that Millwright exported, and else the one that looks most like the table. */
export function proposeSheet(outlines: readonly SheetOutline[], kind: Guesser): string | undefined {
  if (outlines.every(({ columns }) => columns[0]?.heading === 'Row type')) return undefined;
  const score = ({ columns }: SheetOutline): number => columns.filter(({ heading }) => kind.columnOf(heading)).length;
  return outlines.toSorted((a, b) => score(b) - score(a))[0]?.name;
}

export interface ProposedColumns {
  readonly columns: ColumnMapping;
  readonly isRemembered: boolean;
}

/** What was confirmed for the same headings counts first. From other files come only headings that say nothing themselves. */
export function proposeColumns(
  headings: readonly string[],
  kind: Guesser,
  remembered: readonly ColumnMapping[],
): ProposedColumns {
  const same = remembered.find(
    (mapping) =>
      Object.keys(mapping).length === headings.length && headings.every((one) => Object.hasOwn(mapping, one)),
  );
  if (same) return { columns: same, isRemembered: true };

  const earlier = (heading: string): string | undefined =>
    remembered.find((mapping) => Object.hasOwn(mapping, heading))?.[heading];
  const taken = new Set(headings.filter((heading) => kind.columnOf(heading) === heading));
  const entries = headings.map((heading): [string, string] => {
    const other = kind.otherColumn?.(heading) === undefined ? '' : AS_OTHER;
    const meant = kind.columnOf(heading) ?? earlier(heading) ?? other;
    if (meant !== heading && taken.has(meant)) return [heading, other];
    if (meant !== AS_OTHER && meant !== '') taken.add(meant);
    return [heading, meant];
  });
  return { columns: Object.fromEntries(entries), isRemembered: false };
}

export interface MappedSheets {
  readonly sheets: readonly Sheet[];
  readonly leftOut: readonly Problem[];
  /** Names a problem's column as the file does. */
  locate(problem: Problem): Problem;
}

/** The chosen sheets under the kind's own headings. Rows and columns keep their places. */
export function mapSheets(all: readonly Sheet[], choices: ImportChoices, kind: Guesser): MappedSheets {
  const leftOut: Problem[] = [];
  const originals = new Map<string, string>();
  const targets = new Map(Object.entries(choices.columns));

  function renamed(sheet: Sheet, header: SheetRow): Sheet {
    const titles = Array.from(header.cells, headingIn);
    const headings = titles.map((title, index) => {
      if (title === '' || sheet.hiddenColumns?.has(index)) return title;
      const target = targets.get(title) === AS_OTHER ? kind.otherColumn?.(title) : targets.get(title);
      if (target) originals.set(target, title);
      else leftOut.push(problemAt(sheet, header.number, title, 'the column is left out'));
      return target ?? '';
    });
    const isDropped = (index: number): boolean => Boolean(titles[index]) && headings[index] === '';
    const body = sheet.rows
      .filter(({ number }) => number > header.number)
      .filter(({ cells }) => titles.some((title, index) => title !== headingIn(cells[index])))
      .map((row) => ({ ...row, cells: row.cells.map((cell, index) => (isDropped(index) ? '' : cell)) }));
    return { ...sheet, rows: [{ number: header.number, cells: headings }, ...body.filter(widthOf)] };
  }

  const sheets = all.flatMap((whole) => {
    const place = { file: whole.file, sheet: whole.name };
    if (choices.sheet !== undefined && whole.name !== choices.sheet) {
      if (whole.isHidden || whole.rows.length > 0) leftOut.push({ ...place, cause: 'the sheet is left out' });
      return [];
    }
    const header = headerOf(whole, kind);
    const skipped = new Set(choices.skippedRows?.filter((row) => row.sheet === whole.name).map(({ line }) => line));
    if (header) skipped.delete(header.number);
    for (const line of skipped) leftOut.push({ ...place, line, cause: 'the row was refused, and is left out' });
    const sheet = { ...whole, rows: whole.rows.filter(({ number }) => !skipped.has(number)) };
    return [header && choices.preset === undefined ? renamed(sheet, header) : sheet];
  });

  return {
    sheets,
    leftOut,
    locate: (problem) => ({ ...problem, column: originals.get(problem.column ?? '') ?? problem.column }),
  };
}
