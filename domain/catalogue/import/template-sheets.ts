import type { SpreadsheetFormat, TextSheet } from '~/domain/transfer/spreadsheets/spreadsheets';
import { columnsOf, HEADINGS, type Heading } from './columns';
import type { Cells, NameFile } from './fields';
import type { Forms } from './forms';
import { specificationIdsOf, type CatalogueRecords, type ItemRecord, type Values } from './records';
import { writeSpecificationHeading } from './specification-columns';
import { writeValue } from './specification-values';
import type { RowType } from './template-rows';

/** Written even when empty, so that the export of an empty catalogue is a template to fill. */
const STARTER_COLUMNS: readonly Heading[] = [
  'Row type',
  'Slug',
  'Name',
  'Classification',
  'Short description',
  'Images',
];

/** CSV takes every row on one sheet. A workbook spreads them, so that each sheet has only the columns that it uses. */
export function templateSheets(
  catalogue: CatalogueRecords,
  format: SpreadsheetFormat,
  nameFile: NameFile,
  forms: Forms,
): TextSheet[] {
  const { classifications, items, terms } = catalogue;
  const specifications = new Map(
    catalogue.specifications.map((one) => [one.id, { ...one, heading: writeSpecificationHeading(one) }]),
  );
  const columns = [...HEADINGS.flatMap(columnsOf), ...Array.from(specifications.values(), ({ heading }) => heading)];

  const valueCells = (values: Values): Cells =>
    Object.fromEntries(
      Object.entries(values).map(([id, value]) => {
        const { heading = id, unit } = specifications.get(id) ?? {};
        return [heading, writeValue(value, unit)];
      }),
    );
  const itemRows = (item: ItemRecord): FilledCells[] => [
    row(
      item.kind,
      { Slug: item.slug, Classification: item.classifications.join(' | ') },
      forms.item.write(item, nameFile),
      valueCells(item.values),
    ),
    ...item.variants.map((variant) =>
      row(
        'variant',
        { Slug: item.slug, Variant: variant.id },
        forms.variant.write(variant, nameFile),
        valueCells(variant.values),
      ),
    ),
  ];
  const products = items.flatMap(itemRows);
  const used = new Set(items.flatMap(specificationIdsOf));
  const always = [...STARTER_COLUMNS, ...Array.from(specifications.values(), ({ heading }) => heading)];
  const others = {
    Classifications: classifications.map((one) =>
      row(
        one.kind === 'service' ? 'service classification' : 'classification',
        { Slug: one.slug, Classification: one.parentSlug ?? '' },
        forms.classification.write(one, nameFile),
      ),
    ),
    Highlights: items.flatMap(({ slug, highlights }) =>
      highlights.map((highlight) => row('highlight', { Slug: slug }, forms.highlight.write(highlight, nameFile))),
    ),
    Documents: items.flatMap(({ slug, documents }) =>
      documents.map((document) => row('document', { Slug: slug }, forms.document.write(document, nameFile))),
    ),
    Specifications: [...specifications.values()]
      .filter(({ id, visibility }) => visibility !== undefined || !used.has(id))
      .map(({ heading, visibility = 'public' }) =>
        row('specification', { Name: heading, 'Catalogue status': visibility }),
      ),
    Terms: terms.map((term) => row('term', forms.term.write(term, nameFile))),
  };

  if (format === 'csv') return [sheet('Products', [products, ...Object.values(others)].flat(), columns, always)];
  return [
    sheet('Products', products, columns, always),
    ...Object.entries(others).flatMap(([name, rows]) => (rows.length > 0 ? [sheet(name, rows, columns)] : [])),
  ];
}

type FilledCells = ReadonlyMap<string, string>;

function row(type: RowType, ...cells: Cells[]): FilledCells {
  return new Map([
    ['Row type', type],
    ...cells.flatMap((some) => Object.entries(some)).filter(([, text]) => text !== ''),
  ]);
}

function sheet(
  name: string,
  rows: readonly FilledCells[],
  columns: readonly string[],
  always: readonly string[] = [],
): TextSheet {
  const filled = new Set([...always, ...rows.flatMap((cells) => [...cells.keys()])]);
  const header = columns.filter((column) => filled.has(column));
  return { name, rows: [header, ...rows.map((cells) => header.map((column) => cells.get(column) ?? ''))] };
}
