import { isBlank } from '~/domain/transfer/spreadsheets/cells';
import { Draft, requireName } from './draft';
import type { ItemSources } from './merge-items';
import type { DocumentRecord, HighlightRecord, ItemRecord, VariantRecord } from './records';
import { SlugRegister } from './slug-register';
import { referredSlug } from './slugs';
import { onlyOnce, slugsOf, type RowType, type TemplateRow } from './template-rows';

const PART_TYPES: readonly RowType[] = ['variant', 'highlight', 'document'];

/** Variants are merged by their id. Highlights and documents have none, so a product's rows replace all that it had. */
export function mergeParts(items: Draft<ItemRecord>, rows: readonly TemplateRow[], sources: ItemSources): void {
  const rowsByItem = new Map<ItemRecord, TemplateRow[]>();
  for (const source of rows.filter(({ type }) => PART_TYPES.includes(type))) {
    const { type, row } = source;
    const slug = row.text('Slug');
    const referred = row.accept('Slug', referredSlug(slug));
    if (referred === undefined) continue;
    const item = items.get(referred);
    if (item)
      rowsByItem
        .set(item, rowsByItem.get(item) ?? [])
        .get(item)
        ?.push(source);
    else if (slug === '') row.report('Slug', `a ${type} row needs the slug of its product`);
    else row.report('Slug', `there is no product or service "${slug}"; it needs a row of its own`);
  }

  const stored = new Map(sources.storedItems.map(({ slug, variants }) => [slug, variants]));
  for (const [item, own] of rowsByItem) {
    const register = new SlugRegister((stored.get(item.slug) ?? []).map(({ id, name }) => ({ slug: id, name })));
    const ofType = (wanted: RowType): TemplateRow[] => own.filter(({ type }) => type === wanted);
    const highlights = ofType('highlight').map((source) => readHighlight(source, sources));
    const documents = ofType('document').map((source) => readDocument(source, sources));
    items.amend({
      ...item,
      variants: mergeVariants(item.variants, ofType('variant'), register, sources),
      highlights: highlights.length > 0 ? highlights : item.highlights,
      documents: documents.length > 0 ? documents : item.documents,
    });
  }
}

function mergeVariants(
  stored: readonly VariantRecord[],
  rows: readonly TemplateRow[],
  register: SlugRegister,
  { media, forms, mergeValues }: ItemSources,
): VariantRecord[] {
  const variants = new Draft(stored, ({ id }) => id);
  const isFirst = onlyOnce();
  const idIn = slugsOf(
    rows.map(({ row }) => row),
    'Variant',
    register,
  );
  for (const source of rows) {
    const { row } = source;
    const id = idIn(row);
    if (id === undefined || !isFirst(row, 'Variant', id)) continue;
    const current = variants.get(id) ?? { id, name: {}, imperialName: {}, values: {} };
    const variant = { ...forms.variant.read(row, current, media), values: mergeValues(current.values, source) };
    requireName(row, variant);
    variants.put(variant);
  }
  return variants.all();
}

function readHighlight({ row }: TemplateRow, { media, forms }: ItemSources): HighlightRecord {
  const highlight = forms.highlight.read(row, { name: {}, shortDescription: {}, longDescription: {} }, media);
  requireName(row, highlight);
  return highlight;
}

function readDocument({ row }: TemplateRow, { media, forms }: ItemSources): DocumentRecord {
  const document = forms.document.read(row, { name: {} }, media);
  requireName(row, document);
  if (isBlank(row.cell('File'))) row.report('File', 'a document needs a file');
  return document;
}
