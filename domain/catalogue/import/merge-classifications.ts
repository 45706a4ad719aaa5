import type { Row } from '~/domain/transfer/spreadsheets/row';
import { ROOT_SLUGS } from '../classification-tree';
import type { ProductKind } from '../product';
import { ClassificationFinder, type IsItem } from './classification-finder';
import { requireName, type Draft } from './draft';
import type { Forms } from './forms';
import type { ResolvedMedia } from './media-references';
import { classificationKey, type ClassificationRecord } from './records';
import { SlugRegister } from './slug-register';
import { slugOf } from './slugs';
import { onlyOnce, slugsOf, type RowType, type TemplateRow } from './template-rows';

const KINDS: Partial<Record<RowType, ProductKind>> = { classification: 'product', 'service classification': 'service' };

/** Takes in the classification rows, and returns the way for product rows to find their places. */
export function mergeClassifications(
  draft: Draft<ClassificationRecord>,
  stored: readonly ClassificationRecord[],
  rows: readonly TemplateRow[],
  { media, forms }: { readonly media: ResolvedMedia; readonly forms: Forms },
  isItem: IsItem,
): ClassificationFinder {
  const isFirst = onlyOnce();
  const registerOf = (wanted: ProductKind): SlugRegister =>
    new SlugRegister(stored.filter(({ kind }) => kind === wanted));
  const registers = { product: registerOf('product'), service: registerOf('service') };
  const slugsFor = (kind: ProductKind): ReturnType<typeof slugsOf> =>
    slugsOf(
      rows.flatMap(({ type, row }) => (KINDS[type] === kind ? [row] : [])),
      'Slug',
      registers[kind],
    );
  const slugIn = { product: slugsFor('product'), service: slugsFor('service') };

  const declared = rows.flatMap(({ type, row }) => {
    const kind = KINDS[type];
    const slug = kind && slugIn[kind](row);
    if (!kind || !slug || !isFirst(row, 'Slug', classificationKey({ kind, slug }))) return [];
    const current = draft.get(classificationKey({ kind, slug }));
    const record = forms.classification.read(
      row,
      current ?? { kind, slug, name: {}, description: {}, countries: [] },
      media,
    );
    if (isItem(kind, slug)) row.report('Slug', `a ${kind} has the slug "${slug}" already`);
    requireName(row, record);
    draft.put(record);
    return [{ row, record }];
  });

  // A file that declares its classifications means no others, so there an unknown one is a slip.
  const finder = new ClassificationFinder(draft, {
    creates: declared.length === 0,
    isItem,
    registers,
    fallbackLanguage: forms.fallbackLanguage,
  });
  for (const { row, record } of declared) {
    if (row.has('Classification')) draft.put({ ...record, parentSlug: parentIn(row, record, finder) });
  }
  for (const { row, record } of declared) {
    if (liesWithinItself(record, draft)) row.report('Classification', `"${record.slug}" would lie within itself`);
  }
  return finder;
}

function parentIn(row: Row, { kind, slug }: ClassificationRecord, finder: ClassificationFinder): string | undefined {
  const written = row.text('Classification');
  if (written === '' || slugOf(written) === ROOT_SLUGS[kind]) return undefined;
  if (slug === ROOT_SLUGS[kind]) row.report('Classification', `"${slug}" is the root, and lies in nothing`);
  return row.accept('Classification', finder.find(kind, written));
}

function liesWithinItself({ kind, slug }: ClassificationRecord, draft: Draft<ClassificationRecord>): boolean {
  const parentOf = (child: string): string | undefined =>
    draft.get(classificationKey({ kind, slug: child }))?.parentSlug;
  const ancestors = new Set<string>();
  for (let parent = parentOf(slug); parent && !ancestors.has(parent); parent = parentOf(parent)) ancestors.add(parent);
  return ancestors.has(slug);
}
