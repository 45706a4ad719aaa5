import { sql } from 'kysely';
import { storedItem, type ItemRecord } from '~/domain/catalogue/import/records';
import { VERSIONS_KEPT, type ProductShelf } from '~/domain/catalogue/office/product-shelf';
import type { Language } from '~/domain/shared/language';
import { searchWords } from '~/domain/shared/search-words';
import { batchesOf, parseJson, toJson } from '../columns';
import type { Database } from '../database';
import { comparable, holds } from '../folding';
import { directionIn, pagedOf } from '../paging';
import { insertItems, ITEM_TABLES, itemOfRow } from './item-rows';
import { createSqlProducts } from './sql-products';
import type { CatalogueTables } from './tables';

export function createSqlProductShelf(database: Database, fallbackLanguage: Language): ProductShelf {
  const db = () => database.query<CatalogueTables>();

  async function bySlugs(slugs: readonly string[]): Promise<ItemRecord[]> {
    const found = new Map<string, ItemRecord>();
    for (const batch of batchesOf(slugs.map(comparable))) {
      const rows = await db()
        .selectFrom('catalogue_items')
        .select(['slug', 'listing', 'details'])
        .where('slug', 'in', batch)
        .execute();
      for (const row of rows) found.set(row.slug, itemOfRow(row));
    }
    return slugs.flatMap((slug) => found.get(slug) ?? []);
  }

  async function removeRows(slugs: readonly string[]): Promise<void> {
    for (const batch of batchesOf(slugs)) {
      for (const table of ITEM_TABLES) await db().deleteFrom(table).where('slug', 'in', batch).execute();
    }
    await db()
      .updateTable('catalogue')
      .set((eb) => ({ revision: eb('revision', '+', 1) }))
      .execute();
  }

  return {
    bySlugs,
    detailOf: createSqlProducts(database, fallbackLanguage).detailOf,

    async mentioning(text) {
      const rows = await db()
        .selectFrom('catalogue_items')
        .select(['slug', 'listing', 'details'])
        .where((eb) => eb.or([holds(sql.ref('listing'), text), holds(sql.ref('details'), text)]))
        .orderBy('position')
        .execute();
      return rows.map(itemOfRow);
    },

    async search(query) {
      const { text, status, kind, classifications, incompleteIn, sort } = query;
      let rows = db().selectFrom('catalogue_index').select('slug');
      if (status) rows = rows.where('status', '=', status);
      if (kind) rows = rows.where('kind', '=', kind);
      if (incompleteIn) rows = rows.where('complete_in', 'not like', `% ${incompleteIn} %`);
      if (classifications) {
        rows = rows.where(
          'slug',
          'in',
          db()
            .selectFrom('catalogue_placements')
            .select('slug')
            .where('classification', 'in', ['', ...classifications]),
        );
      }
      for (const word of searchWords(text)) rows = rows.where(holds(sql.ref('search_text'), word));
      if (sort === 'status') rows = rows.orderBy('status', directionIn(query));
      const found = await pagedOf(
        rows.orderBy('sort_name', directionIn(query)).orderBy('slug', directionIn(query)),
        query.page,
      );
      return { ...found, items: await bySlugs(found.items.map(({ slug }) => slug)) };
    },

    async save(items) {
      const positions = new Map<string, number>();
      for (const batch of batchesOf(items.map(({ slug }) => slug))) {
        const rows = await db()
          .selectFrom('catalogue_items')
          .select(['slug', 'position'])
          .where('slug', 'in', batch)
          .execute();
        for (const { slug, position } of rows) positions.set(slug, position);
      }
      const { last } = await db()
        .selectFrom('catalogue_items')
        .select(sql<number | null>`max(position)`.as('last'))
        .executeTakeFirstOrThrow();
      await removeRows([...positions.keys()]);
      await insertItems(
        db(),
        items.map((item, index) => [positions.get(item.slug) ?? (last ?? 0) + 1 + index, item]),
      );
    },

    async remove(slugs) {
      await removeRows(slugs);
      for (const batch of batchesOf(slugs))
        await db().deleteFrom('product_versions').where('slug', 'in', batch).execute();
    },

    async saveHead({ classifications, specifications, terms }) {
      await db()
        .updateTable('catalogue')
        .set((eb) => ({
          revision: eb('revision', '+', 1),
          classifications: toJson(classifications),
          vocabulary: toJson({ specifications, terms }),
        }))
        .execute();
    },

    async versionsOf(slug, most = VERSIONS_KEPT) {
      const rows = await db()
        .selectFrom('product_versions')
        .selectAll()
        .where('slug', '=', slug)
        .orderBy('number', 'desc')
        .limit(most)
        .execute();
      return rows.map(({ number, at, author, document }) => ({
        number,
        at,
        author: author ?? undefined,
        item: parseJson(storedItem, document),
      }));
    },

    async addVersion({ number, at, author = null, item }) {
      await db()
        .insertInto('product_versions')
        .values({ slug: item.slug, number, at, author, document: toJson(item) })
        .execute();
      await db()
        .deleteFrom('product_versions')
        .where('slug', '=', item.slug)
        .where('number', '<=', number - VERSIONS_KEPT)
        .execute();
    },
  };
}
