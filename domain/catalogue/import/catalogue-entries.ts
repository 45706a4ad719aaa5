import { z } from 'zod';
import {
  classificationKey,
  specificationIdsOf,
  storedClassifications,
  storedItem,
  storedVocabulary,
  type CatalogueRecords,
  type ClassificationRecord,
  type ItemRecord,
  type SpecificationRecord,
  type TermRecord,
  type Values,
} from './records';

/** Any one thing that an import can change, and an undo take back. */
export const storedCatalogueEntry = z.union([
  z.object({ item: storedItem }),
  z.object({ classification: storedClassifications.element }),
  z.object({ specification: storedVocabulary.shape.specifications.element }),
  z.object({ term: storedVocabulary.shape.terms.element }),
  z.object({ order: z.array(z.string()) }),
]);

export type CatalogueEntry =
  | { readonly item: ItemRecord }
  | { readonly classification: ClassificationRecord }
  | { readonly specification: SpecificationRecord }
  | { readonly term: TermRecord }
  | { readonly order: readonly string[] };

type Entries = ReadonlyMap<string, CatalogueEntry>;

const ORDER = 'order';

export function entriesOfCatalogue({ items, classifications, specifications, terms }: CatalogueRecords): Entries {
  const entries = new Map<string, CatalogueEntry>([
    ...items.map((item) => [`item ${item.slug}`, { item }] as const),
    ...classifications.map((one) => [`classification ${classificationKey(one)}`, { classification: one }] as const),
    ...specifications.map((one) => [`specification ${one.id}`, { specification: one }] as const),
  ]);
  entries.set(ORDER, { order: [...entries.keys()] });
  for (const term of terms) entries.set(`term ${term.id}`, { term });
  return entries;
}

/** What is added goes last by itself, so the order counts as changed only if more than that happens to it. */
export function withOwnOrderOnly(before: Entries, after: Entries): Entries {
  const unsorted = [...new Set([...before.keys(), ...after.keys()])].filter((key) => after.has(key));
  const isAppended = ['item ', 'classification ', 'specification '].every((type) => {
    const ofType = (keys: readonly string[]): string => keys.filter((key) => key.startsWith(type)).join('\n');
    return ofType(unsorted) === ofType([...after.keys()]);
  });
  return isAppended ? new Map(after).set(ORDER, before.get(ORDER) ?? { order: [] }) : after;
}

function catalogueOf(entries: readonly CatalogueEntry[]): CatalogueRecords {
  return {
    items: entries.flatMap((entry) => ('item' in entry ? [entry.item] : [])),
    classifications: entries.flatMap((entry) => ('classification' in entry ? [entry.classification] : [])),
    specifications: entries.flatMap((entry) => ('specification' in entry ? [entry.specification] : [])),
    terms: entries.flatMap((entry) => ('term' in entry ? [entry.term] : [])),
  };
}

/** A removed category or specification stays for as long as a product that an undo has spared needs it. */
export function catalogueOfEntries(all: Entries, removed: readonly CatalogueEntry[]): CatalogueRecords {
  const order = all.get(ORDER);
  const ranks = new Map((order && 'order' in order ? order.order : []).map((key, rank) => [key, rank]));
  const sorted = [...all].toSorted(([a], [b]) => (ranks.get(a) ?? ranks.size) - (ranks.get(b) ?? ranks.size));
  const kept = catalogueOf(sorted.map(([, entry]) => entry));
  const spare = catalogueOf(removed);

  const parents = new Map(
    [...kept.classifications, ...spare.classifications].map((one) => [classificationKey(one), one.parentSlug]),
  );
  const needed = new Set([
    ...kept.classifications.map(classificationKey),
    ...kept.items.flatMap(({ kind, classifications }) =>
      classifications.map((slug) => classificationKey({ kind, slug })),
    ),
  ]);
  for (const key of needed) {
    const parent = parents.get(key);
    if (parent) needed.add(key.replace(/\/.*/s, () => `/${parent}`));
  }
  const used = new Set(kept.items.flatMap(specificationIdsOf));
  return withoutLooseEnds({
    ...kept,
    classifications: [
      ...kept.classifications,
      ...spare.classifications.filter((one) => needed.has(classificationKey(one))),
    ],
    specifications: [...kept.specifications, ...spare.specifications.filter(({ id }) => used.has(id))],
  });
}

/** Drops what names a product or a specification that is gone. */
export function withoutLooseEnds(catalogue: CatalogueRecords): CatalogueRecords {
  const slugs = new Set(catalogue.items.map(({ slug }) => slug));
  const ids = new Set(catalogue.specifications.map(({ id }) => id));
  const present = (named: readonly string[]): string[] => named.filter((slug) => slugs.has(slug));
  const known = (values: Values): Values => Object.fromEntries(Object.entries(values).filter(([id]) => ids.has(id)));
  const items = catalogue.items.map((item) => ({
    ...item,
    related: present(item.related),
    components: present(item.components),
    services: present(item.services),
    successor: present(item.successor ? [item.successor] : [])[0],
    values: known(item.values),
    variants: item.variants.map((variant) => ({ ...variant, values: known(variant.values) })),
  }));
  return { ...catalogue, items };
}
