import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { allMigrations } from '~/adapters/sql/migrations/all-migrations';
import { migrate } from '~/adapters/sql/migrations/migrate';
import { openSqlite } from '~/adapters/sql/sqlite';
import { createMigratedDatabase } from './postgres-databases';
import { removeFolder, scratchFolder } from './scratch';

const FILE = 'millwright.db';
let template: Promise<Buffer> | undefined;

async function migratedFile(): Promise<Buffer> {
  const folder = scratchFolder();
  const database = openSqlite(join(folder, FILE));
  await migrate(database, allMigrations);
  await sql`pragma wal_checkpoint(truncate)`.execute(database.query());
  await database.close();
  const bytes = readFileSync(join(folder, FILE));
  removeFolder(folder);
  return bytes;
}

/** The settings for an empty store with its tables in place: SQLite, or PostgreSQL when TEST_DATABASE_URL is set. */
export async function migratedStore(folder: string) {
  const postgres = process.env.TEST_DATABASE_URL;
  if (!postgres) writeFileSync(join(folder, FILE), await (template ??= migratedFile()));
  return { DATA_DIR: folder, DATABASE_URL: postgres && (await createMigratedDatabase(postgres)) };
}
