import { mediaIdsIn } from '~/domain/content/files/public-media';
import type { Database } from '../database';
import type { CatalogueTables } from './tables';

/** The ids of the library's files that the catalogue shows. Its JSON stays text: parsing it all would stall the server. */
export async function readCatalogueMedia(database: Database): Promise<ReadonlySet<string>> {
  const db = database.query<CatalogueTables>();
  const classifications = await db.selectFrom('catalogue').select('classifications').execute();
  const items = await db.selectFrom('catalogue_items').select(['listing', 'details']).execute();
  return new Set(mediaIdsIn([classifications, items]));
}
