import { sql } from 'kysely';
import type { ImportLedger } from '~/domain/content/import/import-ports';
import type { ContentTables } from '../content/tables';
import type { Database } from '../database';
import { createInstallationFacts } from '../shared/installation-facts';

const IMPORTED = 'site-folder-imported';

export function createSqlImportLedger(database: Database): ImportLedger {
  const facts = createInstallationFacts(database);

  return {
    async isStoreEmpty() {
      const records = database.query<ContentTables>().selectFrom('content_records');
      const anyRecord = await records.select('key').limit(1).executeTakeFirst();
      return anyRecord === undefined && (await facts.read(IMPORTED)) === undefined;
    },
    /** SQLite has one writer at a time anyway. PostgreSQL's exclusive mode still lets visitors read. */
    async lock() {
      if (database.engine === 'postgres') await sql`lock table pages in exclusive mode`.execute(database.query());
    },
    async noteImport() {
      await facts.settle(IMPORTED, 'true');
    },
  };
}
