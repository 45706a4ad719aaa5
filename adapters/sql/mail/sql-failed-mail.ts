import type { FailedMailStore } from '~/domain/mail/failed-mail';
import { storedMail } from '~/domain/mail/stored';
import type { Timestamp } from '~/domain/shared/clock';
import { parseJson } from '../columns';
import type { Database } from '../database';
import { pagedOf } from '../paging';
import type { MailTables } from './tables';

/** A mail that is being sent has no reply, and is left alone. */
export async function releaseFailedMail(database: Database, id: string, dueAt: Timestamp): Promise<boolean> {
  const { numUpdatedRows } = await database
    .query<MailTables>()
    .updateTable('outbox')
    .set({ due_at: dueAt, reply: null })
    .where('id', '=', id)
    .where((eb) => eb('reply', 'is not', null).or('due_at', 'is', null))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export function createSqlFailedMail(database: Database): FailedMailStore {
  return {
    release: (id, dueAt) => releaseFailedMail(database, id, dueAt),

    async page(page) {
      const failed = database
        .query<MailTables>()
        .selectFrom('outbox')
        .select(['id', 'mail', 'posted_at', 'due_at', 'reply'])
        .where((eb) => eb('reply', 'is not', null).or('due_at', 'is', null))
        .orderBy('posted_at', 'desc')
        .orderBy('id');
      const found = await pagedOf(failed, page);
      const items = found.items.map(({ id, mail, posted_at, due_at, reply }) => {
        const { to, subject } = parseJson(storedMail, mail);
        return { id, to, subject, postedAt: posted_at, isRefused: due_at === null, reply: reply ?? '' };
      });
      return { ...found, items };
    },
  };
}
