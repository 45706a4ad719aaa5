import type { DecimalMark } from '~/domain/transfer/spreadsheets/numbers';
import type { Table } from '~/domain/transfer/spreadsheets/table';
import { Draft } from './draft';
import type { Forms } from './forms';
import type { ResolvedMedia } from './media-references';
import { mergeClassifications } from './merge-classifications';
import { mergeItems } from './merge-items';
import { mergeParts } from './merge-parts';
import { mergeSpecifications, mergeVisibilities } from './merge-values';
import {
  classificationKey,
  EMPTY_CATALOGUE,
  specificationIdsOf,
  termId,
  type CatalogueRecords,
  type TermRecord,
} from './records';
import { onlyOnce, templateRows, type TemplateRow } from './template-rows';

export interface Merged {
  readonly catalogue: CatalogueRecords;
  /** How many products, services, classifications, terms and visibilities the file speaks of. */
  readonly mentions: number;
}

const LONGEST_TERM = 500;

/** Lays the tables over the catalogue. What is wrong goes to their problems, and then the result is of no use. */
export function mergeCatalogue(
  stored: CatalogueRecords,
  tables: readonly Table<string>[],
  media: ResolvedMedia,
  { forms, prune, decimalMark }: { readonly forms: Forms; readonly prune: boolean; readonly decimalMark?: DecimalMark },
): Merged {
  const kept = prune ? EMPTY_CATALOGUE : stored;
  const terms = new Draft(kept.terms, ({ id }) => id);
  const specifications = new Draft(kept.specifications, ({ id }) => id);
  const classifications = new Draft(kept.classifications, classificationKey);
  const items = new Draft(kept.items, ({ slug }) => slug);
  const rows = tables.flatMap((table) => templateRows(table, (slug) => items.get(slug)?.kind === 'service'));

  mergeTerms(terms, rows, media, forms);
  const sources = {
    media,
    forms,
    storedItems: stored.items,
    mergeValues: mergeSpecifications(specifications, stored.specifications, terms, rows, { ...forms, decimalMark }),
    classifications: mergeClassifications(
      classifications,
      stored.classifications,
      rows,
      { media, forms },
      (kind, slug) => items.get(slug)?.kind === kind,
    ),
  };
  mergeItems(items, rows, sources);
  mergeParts(items, rows, sources);

  const declared = mergeVisibilities(specifications, rows);
  // A specification goes with its last value. One that staff made and have not used yet stays.
  const wasUsed = new Set(kept.items.flatMap(specificationIdsOf));
  const used = new Set([
    ...items.all().flatMap(specificationIdsOf),
    ...declared,
    ...kept.specifications
      .filter(({ id, visibility }) => visibility !== undefined || !wasUsed.has(id))
      .map(({ id }) => id),
  ]);
  return {
    catalogue: {
      classifications: classifications.all(),
      items: items.all(),
      specifications: specifications.all().filter(({ id }) => used.has(id)),
      terms: terms.all(),
    },
    mentions: classifications.mentions + items.mentions + terms.mentions + declared.length,
  };
}

function mergeTerms(terms: Draft<TermRecord>, rows: readonly TemplateRow[], media: ResolvedMedia, forms: Forms): void {
  const isFirst = onlyOnce();
  for (const { row } of rows.filter(({ type }) => type === 'term')) {
    const id = termId(row.requiredText('Name'));
    if (id.length > LONGEST_TERM) row.report('Name', `a term has at most ${LONGEST_TERM} characters`);
    else if (id !== '' && isFirst(row, 'Name', id))
      terms.put(forms.term.read(row, terms.get(id) ?? { id, name: {} }, media));
  }
}
