import { inLanguage, preferring, type Language, type Localized } from '~/domain/shared/language';
import type { ShownRecord } from '~/domain/transfer/imports/import-kind';
import type { CatalogueEntry } from './catalogue-entries';
import type { Cells } from './fields';
import type { Forms } from './forms';
import type { CatalogueRecords, ItemRecord, SpecificationRecord, Values } from './records';

export function nameOfRecord({ name }: { readonly name: Localized<string> }, language: Language): string {
  return inLanguage(name, preferring(language)) ?? '';
}

const fileNameOfAddress = (url: string): string =>
  url.startsWith('/media/') ? url.slice(url.lastIndexOf('/') + 1) : url;

/** A product with its variants, highlights and documents, under the headings of an export. */
export function itemCellsOf(
  item: ItemRecord,
  { specifications, classifications }: Omit<CatalogueRecords, 'items' | 'terms'>,
  forms: Forms,
): Cells {
  const valueCells = (values: Values): Cells =>
    Object.fromEntries(
      specifications.flatMap((one) =>
        Object.hasOwn(values, one.id) ? [[labelOfSpecification(one), values[one.id] ?? '']] : [],
      ),
    );
  const within = (part: string, cells: Cells): [string, string][] =>
    Object.entries(cells).map(([heading, text]) => [`${part}: ${heading}`, text]);
  const categories = item.classifications.map((slug) => {
    const known = classifications.find((one) => one.kind === item.kind && one.slug === slug);
    return known ? nameOfRecord(known, forms.fallbackLanguage) : slug;
  });
  return {
    ...forms.item.write(item, fileNameOfAddress),
    Classification: categories.join(' | '),
    ...valueCells(item.values),
    ...Object.fromEntries([
      ...item.variants.flatMap((one) =>
        within(one.id, { ...forms.variant.write(one, String), ...valueCells(one.values) }),
      ),
      ...item.highlights.flatMap((one, at) =>
        within(`Highlight ${at + 1}`, forms.highlight.write(one, fileNameOfAddress)),
      ),
      ...item.documents.flatMap((one, at) =>
        within(`Document ${at + 1}`, forms.document.write(one, fileNameOfAddress)),
      ),
    ]),
  };
}

export function labelOfSpecification({ name, unit }: Pick<SpecificationRecord, 'name' | 'unit'>): string {
  return unit ? `${name} (${unit})` : name;
}

/** `before` and `after` together know every name. */
export function showingEntries(
  before: CatalogueRecords,
  after: CatalogueRecords,
  forms: Forms,
): (entry: CatalogueEntry) => ShownRecord {
  const names = {
    specifications: [
      ...new Map([...before.specifications, ...after.specifications].map((one) => [one.id, one])).values(),
    ],
    classifications: [...after.classifications, ...before.classifications],
  };
  const isNew = ({ id }: SpecificationRecord): boolean => !before.specifications.some((one) => one.id === id);
  const named = (record: { readonly name: Localized<string> }): string => nameOfRecord(record, forms.fallbackLanguage);
  return (entry): ShownRecord => {
    if ('item' in entry) return { name: named(entry.item), cells: itemCellsOf(entry.item, names, forms) };
    if ('term' in entry) return { name: `Term ${named(entry.term)}`, cells: forms.term.write(entry.term, String) };
    if ('order' in entry) return { name: 'The order of products, categories or specifications', cells: {} };
    if ('classification' in entry) {
      const { classification } = entry;
      const cells = {
        ...forms.classification.write(classification, fileNameOfAddress),
        Classification: classification.parentSlug ?? '',
      };
      return { name: `Category ${named(classification)}`, cells };
    }
    const { specification } = entry;
    // That of a new one is decided after the preview.
    const status = isNew(specification) ? '' : (specification.visibility ?? 'public');
    return { name: `Specification ${labelOfSpecification(specification)}`, cells: { 'Catalogue status': status } };
  };
}
