import type { Kysely } from 'kysely';
import { storedDetails, storedListing, type ItemRecord } from '~/domain/catalogue/import/records';
import { completeLanguagesOf, statusOf } from '~/domain/catalogue/office/completeness';
import { searchWords } from '~/domain/shared/search-words';
import { batchesOf, parseJson, toJson } from '../columns';
import { searchKey } from '../folding';
import type { CatalogueTables } from './tables';

const LONGEST_SORTED_NAME = 200;

export function itemOfRow(row: Pick<CatalogueTables['catalogue_items'], 'listing' | 'details'>): ItemRecord {
  return { ...parseJson(storedListing, row.listing), ...parseJson(storedDetails, row.details) };
}

function itemRowOf(item: ItemRecord, position: number): CatalogueTables['catalogue_items'] {
  const {
    slug,
    kind,
    status,
    name,
    shortDescription,
    brand,
    brandLogo,
    images,
    countries,
    classifications,
    values,
    variants,
    ...details
  } = item;
  const listing = {
    slug,
    kind,
    status,
    name,
    shortDescription,
    brand,
    brandLogo,
    images,
    countries,
    classifications,
    values,
    variants,
  };
  return { slug, kind, position, status: statusOf(item), listing: toJson(listing), details: toJson(details) };
}

export function indexRowOf(item: ItemRecord): CatalogueTables['catalogue_index'] {
  const { slug, kind, name, brand, variants } = item;
  const names = [name, ...variants.map((variant) => variant.name)].flatMap((text) => Object.values(text));
  const sortable = searchKey(Object.values(name)[0] ?? slug).replaceAll(/\d+/g, (digits) => digits.padStart(10, '0'));
  return {
    slug,
    kind,
    status: statusOf(item),
    sort_name: sortable.slice(0, LONGEST_SORTED_NAME).toWellFormed(),
    complete_in: ` ${completeLanguagesOf(item).join(' ')} `,
    search_text: searchWords(slug, slug.replaceAll('-', ''), brand, ...names, ...variants.map(({ id }) => id)).join(
      ' ',
    ),
  };
}

/** Each with its position. */
export async function insertItems(
  db: Kysely<CatalogueTables>,
  items: readonly (readonly [number, ItemRecord])[],
): Promise<void> {
  for (const batch of batchesOf(items)) {
    await db
      .insertInto('catalogue_items')
      .values(batch.map(([position, item]) => itemRowOf(item, position)))
      .execute();
    await db
      .insertInto('catalogue_index')
      .values(batch.map(([, item]) => indexRowOf(item)))
      .execute();
  }
  const placements = items.flatMap(([, { slug, classifications }]) =>
    classifications.map((classification) => ({ classification, slug })),
  );
  for (const batch of batchesOf(placements)) await db.insertInto('catalogue_placements').values(batch).execute();
}

export const ITEM_TABLES = ['catalogue_placements', 'catalogue_index', 'catalogue_items'] as const;
