import type { AuditTrail } from '~/domain/access/audit-trail';
import type { Database } from '../database';
import { nextNumber } from '../shared/counters';
import type { AccessTables } from './tables';

export function createSqlAuditTrail(database: Database): AuditTrail {
  const db = () => database.query<AccessTables>();
  return {
    // Every write needs the counter's lock. Taken last, it cannot be held by one that waits for another lock.
    add: (entries) =>
      database.beforeCommit(async () => {
        for (const { detail = null, ...entry } of entries) {
          const position = await nextNumber(database, 'audit_trail');
          await db()
            .insertInto('audit_trail')
            .values({ ...entry, detail, position })
            .execute();
        }
      }),
    async all() {
      const rows = await db()
        .selectFrom('audit_trail')
        .select(['at', 'actor', 'action', 'subject', 'detail'])
        .orderBy('position')
        .execute();
      return rows.map(({ detail, ...entry }) => ({ ...entry, detail: detail ?? undefined }));
    },
  };
}
