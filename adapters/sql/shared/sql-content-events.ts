import { sql } from 'kysely';
import { z } from 'zod';
import { EVERYTHING_CHANGED, type ContentChange, type ContentEvents } from '~/domain/content/content-changed';
import type { Logger } from '~/domain/shared/logger';
import { storedAs } from '~/domain/shared/stored';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import { nextNumber } from './counters';
import type { SharedTables } from './tables';

export interface SqlContentEvents extends ContentEvents {
  /** Tells the listeners of what was raised since the last call, in any process. The first call only finds its place. */
  catchUp(): Promise<void>;
}

export const CONTENT_CHANNEL = 'millwright_content';
export const CONTENT_REVISION = 'content_revision';
const CHANGES_KEPT = 1000;

export const storedChange = storedAs<ContentChange>({
  scopes: z.array(z.enum(['content', 'products'])),
  tags: z.array(z.string()).optional(),
});

export function createSqlContentEvents(database: Database, logger: Logger): SqlContentEvents {
  const listeners = new Set<(change: ContentChange) => void>();
  let lastSeen: number | undefined;

  function announce(change: ContentChange): void {
    for (const listener of listeners) {
      try {
        listener(change);
      } catch (error) {
        logger.error('A content-changed listener failed', { error });
      }
    }
  }

  async function catchUp(): Promise<void> {
    const changes = database.query<SharedTables>().selectFrom('content_changes');
    if (lastSeen === undefined) {
      const newest = await changes.select('revision').orderBy('revision', 'desc').limit(1).executeTakeFirst();
      lastSeen ??= newest?.revision ?? 0;
      return;
    }
    for (const { revision, change } of await changes
      .selectAll()
      .where('revision', '>', lastSeen)
      .orderBy('revision')
      .execute()) {
      if (revision <= lastSeen) continue;
      const missedSome = revision > lastSeen + 1;
      lastSeen = revision;
      announce(missedSome ? EVERYTHING_CHANGED : parseJson(storedChange, change));
    }
  }

  return {
    catchUp,
    raise: (change) =>
      database.atomically(async () => {
        const db = database.query<SharedTables>();
        const revision = await nextNumber(database, CONTENT_REVISION);
        lastSeen ??= revision - 1;
        await db
          .insertInto('content_changes')
          .values({ revision, change: toJson(change) })
          .execute();
        await db
          .deleteFrom('content_changes')
          .where('revision', '<=', revision - CHANGES_KEPT)
          .execute();
        if (database.engine === 'postgres') await sql`select pg_notify(${CONTENT_CHANNEL}, '')`.execute(db);
        await database.afterCommit(catchUp);
      }),
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
