import { mediaIdsIn } from '~/domain/content/files/public-media';
import type { Database } from '../database';
import type { CatalogueTables } from './tables';

/** Reads the ids of the library's files that the catalogue shows. That takes every row, so only a change repeats it. */
export function createCatalogueMedia(database: Database): () => Promise<ReadonlySet<string>> {
  let known: { readonly revision: number; readonly ids: ReadonlySet<string> } | undefined;
  return async () => {
    const db = database.query<CatalogueTables>();
    const { revision, classifications } = await db.selectFrom('catalogue').selectAll().executeTakeFirstOrThrow();
    if (known?.revision === revision) return known.ids;
    const items = await db
      .selectFrom('catalogue_items')
      .select(['listing', 'details'])
      .where('status', '!=', 'draft')
      .execute();
    known = { revision, ids: new Set(mediaIdsIn([classifications, items])) };
    return known.ids;
  };
}
