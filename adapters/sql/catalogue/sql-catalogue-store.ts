import type { Kysely } from 'kysely';
import {
  storedClassifications,
  storedVocabulary,
  type CatalogueRecords,
  type CatalogueStore,
  type ItemRecord,
  type StoredCatalogue,
} from '~/domain/catalogue/import/records';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import { insertItems, ITEM_TABLES, itemOfRow } from './item-rows';
import type { CatalogueTables } from './tables';

export function createSqlCatalogueStore(database: Database): CatalogueStore {
  const db = (): Kysely<CatalogueTables> => database.query<CatalogueTables>();

  async function head(): ReturnType<CatalogueStore['head']> {
    const { revision, classifications, vocabulary } = await db()
      .selectFrom('catalogue')
      .selectAll()
      .executeTakeFirstOrThrow();
    return {
      revision,
      classifications: parseJson(storedClassifications, classifications),
      ...parseJson(storedVocabulary, vocabulary),
    };
  }

  /** Reads anew if a change was committed between its queries. */
  async function load(): Promise<StoredCatalogue> {
    const read = await head();
    const rows = await db().selectFrom('catalogue_items').select(['listing', 'details']).orderBy('position').execute();
    const { revision } = await db().selectFrom('catalogue').select('revision').executeTakeFirstOrThrow();
    return revision === read.revision ? { ...read, items: rows.map(itemOfRow) } : load();
  }

  async function replaceItems(items: readonly ItemRecord[]): Promise<void> {
    for (const table of ITEM_TABLES) await db().deleteFrom(table).execute();
    await insertItems(db(), [...items.entries()]);
  }

  const replace = (
    revision: number,
    { classifications, items, specifications, terms }: CatalogueRecords,
  ): Promise<boolean> =>
    database.atomically(async () => {
      const { numUpdatedRows } = await db()
        .updateTable('catalogue')
        .set({
          revision: revision + 1,
          classifications: toJson(classifications),
          vocabulary: toJson({ specifications, terms }),
        })
        .where('revision', '=', revision)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows > 0) await replaceItems(items);
      return numUpdatedRows > 0;
    });

  return { load, head, replace };
}

/** Holds off every other writer of the catalogue until the running transaction ends. */
export async function lockCatalogue(database: Database): Promise<void> {
  await database
    .query<CatalogueTables>()
    .updateTable('catalogue')
    .set((eb) => ({ vocabulary: eb.ref('vocabulary') }))
    .execute();
}
