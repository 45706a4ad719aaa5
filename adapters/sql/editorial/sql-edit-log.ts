import type { EditLog } from '~/domain/editorial/drafts/editing-stores';
import type { Database } from '../database';
import { comparable } from '../folding';
import type { EditorialTables } from './tables';

export function createSqlEditLog(database: Database): EditLog {
  const db = () => database.query<EditorialTables>();

  return {
    last: (name) =>
      db().selectFrom('content_edits').select(['author', 'at']).where('name', '=', comparable(name)).executeTakeFirst(),
    names: async () => (await db().selectFrom('content_edits').select('name').execute()).map(({ name }) => name),

    async note(name, edit) {
      await db()
        .insertInto('content_edits')
        .values({ name, ...edit })
        .onConflict((conflict) => conflict.column('name').doUpdateSet(edit))
        .execute();
    },
  };
}
