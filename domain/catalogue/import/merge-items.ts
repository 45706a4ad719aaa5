import type { Row } from '~/domain/transfer/spreadsheets/row';
import type { ProductKind } from '../product';
import type { ClassificationFinder } from './classification-finder';
import { requireName, type Draft } from './draft';
import type { Forms } from './forms';
import { referencesIn, type ResolvedMedia } from './media-references';
import type { MergeValues } from './merge-values';
import type { ItemRecord } from './records';
import { SlugRegister } from './slug-register';
import { onlyOnce, slugsOf, type TemplateRow } from './template-rows';

export interface ItemSources {
  /** Also those that pruning removes, since a row keeps the slug that its name has. */
  readonly storedItems: readonly ItemRecord[];
  readonly media: ResolvedMedia;
  readonly forms: Forms;
  readonly classifications: ClassificationFinder;
  readonly mergeValues: MergeValues;
}

export const NEW_ITEM: Omit<ItemRecord, 'slug' | 'kind'> = {
  name: {},
  shortDescription: {},
  longDescription: {},
  images: [],
  countries: [],
  classifications: [],
  values: {},
  variants: [],
  related: [],
  components: [],
  services: [],
  benefits: {},
  details: {},
  highlights: [],
  documents: [],
};

export function mergeItems(draft: Draft<ItemRecord>, rows: readonly TemplateRow[], sources: ItemSources): void {
  const { media, forms, classifications, mergeValues } = sources;
  const isFirst = onlyOnce();
  const own = rows.filter(({ type }) => type === 'product' || type === 'service').map(({ row }) => row);
  const slugIn = slugsOf(own, 'Slug', new SlugRegister(sources.storedItems));

  const drafts = new Set<string | undefined>(
    sources.storedItems.flatMap(({ slug, status }) => (status === 'draft' ? [slug] : [])),
  );
  const merged = rows.flatMap((source) => {
    const { type: kind, row } = source;
    if (kind !== 'product' && kind !== 'service') return [];
    const slug = slugIn(row);
    // Pruning starts from nothing, and must not publish a draft for that.
    const current = {
      ...NEW_ITEM,
      ...(drafts.has(slug) && { status: 'draft' as const }),
      ...draft.get(slug ?? ''),
      slug: slug ?? '',
      kind,
    };
    // Read even without a slug, so that the row's other problems come out in the same run.
    const item = {
      ...forms.item.read(row, current, media),
      classifications: placesIn(row, kind, current.classifications, classifications),
      values: mergeValues(current.values, source),
    };
    if (slug === undefined || !isFirst(row, 'Slug', slug)) return [];
    if ((draft.get(slug)?.kind ?? kind) !== kind)
      row.report('Row type', `"${slug}" can become a ${kind} only with --prune`);
    requireName(row, item);
    draft.put(item);
    return [{ row, item }];
  });

  for (const { row, item } of merged) {
    if (classifications.has(item.kind, item.slug))
      row.report('Slug', `a classification has the slug "${item.slug}" too`);
    checkRelations(row, item, draft);
  }
}

function placesIn(row: Row, kind: ProductKind, current: readonly string[], finder: ClassificationFinder): string[] {
  const column = 'Classification';
  const paths = row.has(column) ? referencesIn(row.text(column)) : current.filter((slug) => finder.has(kind, slug));
  if (paths.length === 0) row.report(column, `a ${kind} needs a classification`);
  return [...new Set(paths.flatMap((path) => row.accept(column, finder.findAll(kind, path)) ?? []))];
}

function checkRelations(row: Row, item: ItemRecord, draft: Draft<ItemRecord>): void {
  const relations = {
    Related: item.related,
    Components: item.components,
    Services: item.services,
    'Successor slug': item.successor ? [item.successor] : [],
  };
  for (const [column, slugs] of Object.entries(relations)) {
    for (const slug of slugs) {
      const other = draft.get(slug);
      if (!other) row.report(column, `there is no product or service "${slug}"`);
      else if (slug === item.slug) row.report(column, `"${slug}" is this row itself`);
      else if (column === 'Services' && other.kind !== 'service') row.report(column, `"${slug}" is not a service`);
    }
  }
}
