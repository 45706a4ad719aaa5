import type { Presence } from '~/domain/editorial/drafts/editing-stores';
import type { Database } from '../database';
import type { EditorialTables } from './tables';

export function createSqlPresence(database: Database): Presence {
  const db = () => database.query<EditorialTables>();

  return {
    async attend(pageId, { staffId, name, language }, at) {
      const columns = { name, language, seen_at: at };
      await db()
        .insertInto('page_presence')
        .values({ page_id: pageId, stage: 'DRAFT', staff_id: staffId, ...columns })
        .onConflict((conflict) => conflict.columns(['page_id', 'staff_id']).doUpdateSet(columns))
        .execute();
    },

    since: (pageId, time) =>
      db()
        .selectFrom('page_presence')
        .select(['staff_id as staffId', 'name', 'language'])
        .where('page_id', '=', pageId)
        .where('seen_at', '>', time)
        .orderBy('name')
        .execute(),
  };
}
