import type { MailQueue } from '~/domain/mail/post-office';
import { fromJson, toJson } from '../columns';
import type { Database } from '../database';
import type { MailTables } from './tables';

export function createSqlMailQueue(database: Database): MailQueue {
  const db = () => database.query<MailTables>();

  return {
    async add(id, mail, dueAt) {
      await db()
        .insertInto('outbox')
        .values({ id, mail: toJson(mail), attempts: 0, due_at: dueAt })
        .execute();
    },
    async claim(now, until) {
      const due = await db()
        .selectFrom('outbox')
        .selectAll()
        .where('due_at', '<=', now)
        .orderBy('due_at')
        .limit(1)
        .executeTakeFirst();
      if (!due) return undefined;
      const attempts = due.attempts + 1;
      // Of two instances that read the same row, only one still finds its old count.
      const { numUpdatedRows } = await db()
        .updateTable('outbox')
        .set({ attempts, due_at: until })
        .where((eb) => eb.and({ id: due.id, attempts: due.attempts }))
        .executeTakeFirst();
      return numUpdatedRows === 0n ? undefined : { id: due.id, mail: fromJson(due.mail), attempts };
    },
    async postpone(id, dueAt) {
      await db()
        .updateTable('outbox')
        .set({ due_at: dueAt ?? null })
        .where('id', '=', id)
        .execute();
    },
    async remove(id) {
      await db().deleteFrom('outbox').where('id', '=', id).execute();
    },
  };
}
