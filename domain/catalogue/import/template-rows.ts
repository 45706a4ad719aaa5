import { ENGLISH, type Language } from '~/domain/shared/language';
import { cellText, isBlank } from '~/domain/transfer/spreadsheets/cells';
import { problemAt, type Row } from '~/domain/transfer/spreadsheets/row';
import type { Table, TableForm } from '~/domain/transfer/spreadsheets/table';
import { hasSigns } from '../signs';
import { columnsOf, headingOf, templateColumn, translationsIn } from './columns';
import { formsFor } from './forms';
import type { SpecificationRecord } from './records';
import type { SlugRegister } from './slug-register';
import { readSlug, slugFromName, slugOf } from './slugs';
import {
  isSpecificationKey,
  readSpecificationHeading,
  specificationColumn,
  unitOfHeading,
} from './specification-columns';

export const templateFor = (fallbackLanguage: Language): TableForm<string> => ({
  keyOf: (heading) => templateColumn(heading, fallbackLanguage),
  keyOfOther: specificationColumn,
  unitOf: unitOfHeading,
  required: [['Name', 'Slug', ...columnsOf('Name')]],
  identifying: ['Row type', 'Slug', 'Variant'],
});

const SPECIFICATIONS = 'any specification';
// The headings are the same whichever language the bare ones are in.
const forms = formsFor(ENGLISH);
const ITEM_COLUMNS = new Set(['Slug', 'Classification', SPECIFICATIONS, ...forms.item.columns]);
const CLASSIFICATION_COLUMNS = new Set(['Slug', 'Classification', ...forms.classification.columns]);
const SERVICE_ONLY = new Set(['Benefits', 'Details']);

const COLUMNS_BY_TYPE = {
  product: new Set([...ITEM_COLUMNS].filter((column) => !SERVICE_ONLY.has(column))),
  service: ITEM_COLUMNS,
  variant: new Set(['Slug', 'Variant', SPECIFICATIONS, ...forms.variant.columns]),
  highlight: new Set(['Slug', ...forms.highlight.columns]),
  document: new Set(['Slug', ...forms.document.columns]),
  classification: CLASSIFICATION_COLUMNS,
  'service classification': CLASSIFICATION_COLUMNS,
  term: new Set(forms.term.columns),
  specification: new Set(['Name', 'Catalogue status']),
};

export type RowType = keyof typeof COLUMNS_BY_TYPE;

const ROW_TYPES = Object.keys(COLUMNS_BY_TYPE) as RowType[];

export interface TemplateRow {
  readonly type: RowType;
  readonly row: Row;
  /** The specifications that its sheet has a column for. */
  readonly specifications: readonly SpecificationRecord[];
}

/** A row without a type is a variant if it names one, and else a product, or the service that has its slug already. */
export function templateRows(table: Table<string>, isService: (slug: string) => boolean): TemplateRow[] {
  const specifications = specificationsOf(table);
  const keys = [...table.columns.keys()].filter((key) => key !== 'Row type');

  function typeOf(row: Row): RowType | undefined {
    if (!isBlank(row.cell('Row type'))) return row.choice('Row type', ROW_TYPES);
    if (!isBlank(row.cell('Variant'))) return 'variant';
    const slug = slugFromName(cellText(row.cell('Slug')) || firstName(row));
    return slug.ok && isService(slug.value) ? 'service' : 'product';
  }

  return table.rows.flatMap((row) => {
    const filled = keys.filter((key) => !isBlank(row.cell(key)));
    const type = typeOf(row);
    if (type === undefined || filled.length === 0) return [];
    for (const key of filled) {
      if (!COLUMNS_BY_TYPE[type].has(isSpecificationKey(key) ? SPECIFICATIONS : headingOf(key))) {
        row.report(key, `a ${type} row has no use for this column; empty the cell, or change the row's type`);
      }
    }
    return [{ type, row, specifications }];
  });
}

function specificationsOf({ sheet, columns, headerLine, problems }: Table<string>): SpecificationRecord[] {
  return [...columns].flatMap(([key, { heading }]) => {
    if (!isSpecificationKey(key)) return [];
    const specification = readSpecificationHeading(heading);
    if (specification.ok) return [specification.value];
    problems.push(problemAt(sheet, headerLine, heading, specification.error));
    return [];
  });
}

function firstName(row: Row): string {
  const columns = ['Name', ...translationsIn(row, 'Name').map((language) => `Name (${language})`)];
  return columns.map((column) => cellText(row.cell(column))).find((name) => name !== '') ?? '';
}

/** Returns the way to each row's slug: the one in the column, or else one made from its name. */
export function slugsOf(
  rows: readonly Row[],
  column: 'Slug' | 'Variant',
  register: SlugRegister,
): (row: Row) => string | undefined {
  const hasOwn = (row: Row): boolean => !isBlank(row.cell(column));
  // Whatever the order of the rows, the plain slug goes to the one that asks for it, and else to the plain name.
  for (const row of rows.filter(hasOwn)) register.reserve(slugOf(cellText(row.cell(column))), firstName(row));
  for (const row of rows) if (!hasOwn(row) && !hasSigns(firstName(row))) register.claim(firstName(row));

  return (row) => {
    if (hasOwn(row)) return row.parse(column, readSlug);
    const name = firstName(row);
    if (name !== '') return row.accept(column, register.claim(name));
    row.report(row.has(column) ? column : 'Name', `the row needs a name, or a value under "${column}"`);
    return undefined;
  };
}

/** Returns a test that passes each key once, and reports the row that repeats it. */
export function onlyOnce(): (row: Row, column: string, key: string) => boolean {
  const lines = new Map<string, number>();
  return (row, column, key) => {
    const earlier = lines.get(key);
    if (earlier === undefined) lines.set(key, row.line);
    else row.report(row.has(column) ? column : 'Name', `"${key}" is in row ${earlier} already`);
    return earlier === undefined;
  };
}
