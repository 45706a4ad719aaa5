import { sql } from 'kysely';
import { z } from 'zod';
import { storedFocus } from '~/domain/content/blocks/stored-blocks';
import {
  MEDIA_KINDS,
  MEDIA_PAGE_SIZE,
  type MediaItem,
  type MediaItems,
  type MediaKind,
} from '~/domain/media/media-items';
import { countPages } from '~/domain/shared/paging';
import { storedAs, storedByLanguage } from '~/domain/shared/stored';
import { batchesOf, toJson, type Json } from '../columns';
import type { ContentTables } from '../content/tables';
import type { Database } from '../database';
import { documentsOf } from '../documents';
import { comparable, holds, searchKey } from '../folding';

interface MediaTables {
  /** `added_by` and `added_at` are empty for what came with a site folder. */
  media_items: {
    url: string;
    kind: MediaKind;
    is_curated: number;
    added_by: string;
    added_at: string;
    search_key: string;
    document: Json<MediaItem>;
  };
}

const storedItem = storedAs<MediaItem>({
  url: z.string(),
  fileName: z.string(),
  kind: z.enum(MEDIA_KINDS),
  image: z
    .object({
      url: z.string(),
      width: z.number().optional(),
      height: z.number().optional(),
      resizeUrl: z.string().optional(),
    })
    .optional(),
  alt: storedByLanguage(z.string()),
  focus: storedFocus.optional(),
  isCurated: z.boolean(),
  addedBy: z.string().optional(),
  addedAt: z.string().optional(),
});

/** Within `/media/ID/name`. */
const MEDIA_ID = sql<string>`substr(url, 8, 32)`;

function rowOf(item: MediaItem): MediaTables['media_items'] {
  const { url, kind, fileName, alt, isCurated, addedBy = '', addedAt = '' } = item;
  const words = searchKey([fileName, ...Object.values(alt)].join(' '));
  return {
    url,
    kind,
    is_curated: Number(isCurated),
    added_by: addedBy,
    added_at: addedAt,
    search_key: words,
    document: toJson(item),
  };
}

export function createSqlMediaItems(database: Database): MediaItems {
  const db = () => database.query<MediaTables & ContentTables>();
  const documents = () => db().selectFrom('media_items').select('document');

  return {
    async search({ text, kind, addedBy, orPublicBy, page }) {
      const publicIds = (by: string) =>
        db()
          .selectFrom('public_media')
          .select('id')
          .where((eb) => eb('until', 'is', null).or('until', '<=', by));
      const matching = db()
        .selectFrom('media_items')
        .where((eb) => eb.and({ kind }))
        .where((eb) =>
          eb.or([eb.and({ added_by: addedBy }), ...(orPublicBy ? [eb(MEDIA_ID, 'in', publicIds(orPublicBy))] : [])]),
        )
        .where((eb) =>
          eb.and(
            searchKey(text)
              .split(' ')
              .map((word) => holds(eb.ref('search_key'), word)),
          ),
        );
      const { total } = await matching.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
      const inOrder = matching.select('document').orderBy('added_at', 'desc').orderBy('search_key').orderBy('url');
      const items = await documentsOf(storedItem, inOrder.limit(MEDIA_PAGE_SIZE).offset((page - 1) * MEDIA_PAGE_SIZE));
      return { items, page, total, pageCount: countPages(total, MEDIA_PAGE_SIZE) };
    },

    async find(urls) {
      const batches = [...batchesOf(urls.map(comparable))].map((some) =>
        documentsOf(storedItem, documents().where('url', 'in', some)),
      );
      return (await Promise.all(batches)).flat();
    },

    curated: () => documentsOf(storedItem, documents().where('is_curated', '=', 1).orderBy('url')),

    async save(item) {
      const row = rowOf(item);
      await db()
        .insertInto('media_items')
        .values(row)
        .onConflict((conflict) => conflict.column('url').doUpdateSet(row))
        .execute();
    },

    async addMissing(items) {
      for (const rows of batchesOf(items.map(rowOf))) {
        await db()
          .insertInto('media_items')
          .values(rows)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
    },

    async remove(url) {
      await db().deleteFrom('media_items').where('url', '=', url).execute();
    },
  };
}
