import type { PublicMediaStore, PublicMedium } from '~/domain/content/files/public-media';
import { batchesOf } from '../columns';
import type { Database } from '../database';
import type { ContentTables } from './tables';

const keyOf = ({ id, owner, until }: PublicMedium): string => `${id} ${until} ${owner}`;

function without(media: readonly PublicMedium[], others: readonly PublicMedium[]): PublicMedium[] {
  const keys = new Set(others.map(keyOf));
  return media.filter((medium) => !keys.has(keyOf(medium)));
}

export function createSqlPublicMedia(database: Database): PublicMediaStore {
  const db = () => database.query<ContentTables>();
  const all = () => db().selectFrom('public_media').selectAll();

  async function ownedBy(owners: readonly string[]): Promise<PublicMedium[]> {
    const batches = await Promise.all([...batchesOf(owners)].map((some) => all().where('owner', 'in', some).execute()));
    return batches.flat();
  }

  return {
    find: (id) =>
      all()
        .where('id', '=', id)
        .orderBy((eb) => eb.fn.coalesce('until', eb.val('')))
        .limit(1)
        .executeTakeFirst(),
    replace: (media, owners) =>
      database.atomically(async () => {
        const stored = await (owners ? ownedBy(owners) : all().execute());
        const named = new Set(owners);
        const wanted = owners ? media.filter(({ owner }) => named.has(owner)) : media;
        const gone = without(stored, wanted);
        for (const { id, owner } of gone) {
          await db()
            .deleteFrom('public_media')
            .where((eb) => eb.and({ id, owner }))
            .execute();
        }
        for (const rows of batchesOf(without(wanted, stored)))
          await db().insertInto('public_media').values(rows).execute();
        return [...new Set(gone.map(({ id }) => id))];
      }),
  };
}
