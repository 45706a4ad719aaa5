import type { PurgeBacklog } from '~/domain/content/cdn';
import { EVERYTHING_CHANGED, tagsOf } from '~/domain/content/content-changed';
import { parseJson } from '../columns';
import type { Database } from '../database';
import { storedChange } from './sql-content-events';
import type { SharedTables } from './tables';

export const PURGED_REVISION = 'purged_revision';

/** The stored content changes, from the last one that was settled. */
export function createSqlPurgeBacklog(database: Database): PurgeBacklog {
  const db = () => database.query<SharedTables>();
  return {
    async read() {
      const counter = await db()
        .selectFrom('counters')
        .select('value')
        .where('name', '=', PURGED_REVISION)
        .executeTakeFirst();
      const settled = counter?.value ?? 0;
      const rows = await db()
        .selectFrom('content_changes')
        .selectAll()
        .where('revision', '>', settled)
        .orderBy('revision')
        .execute();
      const last = rows.at(-1);
      if (!last) return undefined;
      const changes = rows.map(({ change }) => parseJson(storedChange, change));
      const missedSome = last.revision - settled > rows.length;
      const tags = [...changes, ...(missedSome ? [EVERYTHING_CHANGED] : [])].flatMap(tagsOf);
      return { tags: [...new Set(tags)], revision: last.revision };
    },

    async settle(value) {
      await db()
        .insertInto('counters')
        .values({ name: PURGED_REVISION, value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute();
    },
  };
}
