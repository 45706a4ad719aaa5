import type { Language } from '~/domain/shared/language';
import type { Problem } from '~/domain/transfer/import-report';
import { isBlank } from '~/domain/transfer/spreadsheets/cells';
import { rangesOf } from '~/domain/transfer/spreadsheets/hidden-parts';
import { readTables, type Tables } from '~/domain/transfer/spreadsheets/read-tables';
import type { SpreadsheetFile, Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import { tableOf, type Table } from '~/domain/transfer/spreadsheets/table';
import { headingOf } from '../columns';
import { specificationColumn } from '../specification-columns';
import { templateFor } from '../template-rows';
import { ForeignRows, type ForeignRules } from './foreign-rows';
import { layoutOf, namedPatternsOf, type Layout } from './layout';
import { cellOf, mapRows, type MappedRow, type Notice } from './map-rows';
import { headingsOf } from './patterns';
import { groupRows } from './product-groups';

export interface MappingPorts extends Omit<ForeignRules, 'layout'> {
  readonly spreadsheets: Spreadsheets;
  readonly fallbackLanguage: Language;
}

export interface MappedTables extends Tables<string> {
  /** Names a problem's column as the file does. */
  readonly locate?: (problem: Problem) => Problem;
}

const namesProducts = ({ targets }: Layout): boolean =>
  targets.some(({ heading }) => ['Name', 'Slug'].includes(headingOf(heading)));

function sheetNotices({ rows }: Table<string>, layout: Layout, skipped: readonly { line: number }[]): Notice[] {
  const filled = layout.leftOver.filter((heading) => rows.some((row) => !isBlank(row.cell(heading))));
  const by = layout.only.map(({ source }) => `"${source}"`).join(' or ');
  return [
    ...(filled.length > 0
      ? [{ cause: `the mapping has no use for these columns, so they are left out: ${filled.join(', ')}` }]
      : []),
    ...(skipped.length > 0
      ? [{ cause: `rows left out because of ${by}: ${rangesOf(skipped.map(({ line }) => line))}` }]
      : []),
  ];
}

/** By their keys. Two spellings of one specification share a column. */
function headerOf(rows: readonly MappedRow[], { targets }: Layout): Map<string, string> {
  const named = targets.filter(({ unitSource, isSpecification }) => isSpecification && !unitSource);
  const header = new Map(
    ['Slug', ...rows.flatMap(({ cells }) => Object.keys(cells))].map((column) => [column, column]),
  );
  for (const { heading } of [...named, ...rows.flatMap(({ specifications }) => specifications)]) {
    const key = specificationColumn(heading);
    if (key !== undefined && !header.has(key)) header.set(key, heading);
  }
  return header;
}

/** Reads another system's export as tables of the template, whose rows keep the numbers that they have in the file. */
export function readMapped(file: SpreadsheetFile, ports: MappingPorts, problems: Problem[]): MappedTables {
  const { mapping, spreadsheets, fallbackLanguage } = ports;
  const named = namedPatternsOf(mapping);
  const form = {
    keyOf: (heading: string) => headingsOf(named, [heading])[0],
    keyOfOther: (heading: string) => heading,
    required: [],
  };
  const found: Problem[] = [];
  const read = readTables(spreadsheets, file, form, found);
  const leftOut = [...read.leftOut];
  const sources = new Map<string, string>();

  const tables = read.tables.flatMap((table) => {
    const { sheet, headerLine } = table;
    const layout = layoutOf(mapping, [...table.columns.keys()], fallbackLanguage);
    const place = { file: file.name, ...(sheet.name !== undefined && { sheet: sheet.name }) };
    if (!namesProducts(layout)) {
      found.push({ ...place, line: headerLine, cause: 'no column gives a name or a slug; is this the right mapping?' });
      return [];
    }
    const foreign = new ForeignRows({ ...ports, layout });
    const { groups, skipped } = groupRows(table.rows, layout, foreign);
    const notices = sheetNotices(table, layout, skipped);
    const rows = mapRows(groups, layout, foreign, notices);
    for (const notice of notices) leftOut.push({ ...place, ...notice });
    for (const { heading, sources: own } of layout.targets) sources.set(heading, own.join(' or ') || heading);
    for (const { heading, source } of rows.flatMap(({ specifications }) => specifications)) {
      if (!sources.has(heading)) sources.set(heading, `${source} (${heading})`);
    }

    const header = headerOf(rows, layout);
    const body = rows.map((row) => ({ number: row.line, cells: Array.from(header.keys(), (key) => cellOf(row, key)) }));
    const mapped = { file: file.name, name: sheet.name, rows: body };
    return (
      tableOf(
        mapped,
        { number: headerLine, cells: [...header.values()] },
        templateFor(fallbackLanguage),
        problems,
        leftOut,
      ) ?? []
    );
  });

  // A cell is read more than once, and says each time what is wrong with it.
  for (const problem of new Map(found.map((one) => [JSON.stringify(one), one])).values()) problems.push(problem);
  const locate = (problem: Problem): Problem =>
    problem.line === undefined || problem.column === undefined || found.includes(problem)
      ? problem
      : { ...problem, column: sources.get(problem.column) ?? problem.column };
  return { tables, leftOut, pruningProblems: read.pruningProblems, locate };
}
