import type { Timestamp } from '~/domain/shared/clock';
import type { Database } from '../database';
import type { MailTables } from './tables';

/** Deletes what the demo's mailbox holds and what was refused. Mail that is still to be sent stays. */
export async function forgetMailBefore(database: Database, instant: Timestamp): Promise<void> {
  const db = database.query<MailTables>();
  await db.deleteFrom('demo_mailbox').where('received_at', '<', instant).execute();
  await db.deleteFrom('outbox').where('due_at', 'is', null).where('posted_at', '<', instant).execute();
}
