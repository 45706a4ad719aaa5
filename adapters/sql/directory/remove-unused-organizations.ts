import { batchesOf } from '../columns';
import type { Database } from '../database';
import type { DirectoryTables } from './tables';

type Tables = Pick<DirectoryTables, 'organizations'> & Record<(typeof USERS)[number], { organization_id: string }>;

const USERS = ['memberships', 'machines', 'tickets'] as const;

/** Resolves with how many it removed. */
export async function removeUnusedOrganizations(database: Database, ids: readonly string[]): Promise<number> {
  let removed = 0;
  for (const batch of batchesOf(ids)) {
    const db = database.query<Tables>();
    const unused = USERS.reduce(
      (rows, table) =>
        rows.where(
          'id',
          'not in',
          db.selectFrom(table).select('organization_id').where('organization_id', 'in', batch),
        ),
      db.deleteFrom('organizations').where('id', 'in', batch),
    );
    removed += (await unused.returning('id').execute()).length;
  }
  return removed;
}
