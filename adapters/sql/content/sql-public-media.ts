import type { PublicMedia, PublicMediaStore } from '~/domain/content/files/public-media';
import { batchesOf } from '../columns';
import type { Database } from '../database';
import type { ContentTables } from './tables';

export function createSqlPublicMedia(database: Database): PublicMediaStore {
  const db = () => database.query<ContentTables>();

  async function read(): Promise<PublicMedia> {
    return new Map((await db().selectFrom('public_media').selectAll().execute()).map(({ id, until }) => [id, until]));
  }

  return {
    read,
    replace: (media) =>
      database.atomically(async () => {
        const stored = await read();
        const gone = [...stored].filter(([id, until]) => media.get(id) !== until).map(([id]) => id);
        const added = [...media]
          .filter(([id, until]) => stored.get(id) !== until)
          .map(([id, until]) => ({ id, until }));
        for (const ids of batchesOf(gone)) await db().deleteFrom('public_media').where('id', 'in', ids).execute();
        for (const rows of batchesOf(added)) await db().insertInto('public_media').values(rows).execute();
        return gone.length + added.length > 0;
      }),
  };
}
