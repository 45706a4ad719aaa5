import { sql, type Kysely } from 'kysely';
import { EVERYTHING_CHANGED, type ContentEvents } from '~/domain/content/content-changed';
import type { Backup, DatabaseDump, Row } from '~/domain/transfer/backup/backup';
import { batchesOf } from '../columns';
import type { Database } from '../database';
import { migrate } from '../migrations/migrate';
import type { Migrations } from '../migrations/migration';
import { retryingDeadlocks } from '../postgres';
import { nextNumber } from '../shared/counters';
import { CONTENT_REVISION } from '../shared/sql-content-events';
import { PURGED_REVISION } from '../shared/sql-purge-backlog';
import type { SharedTables } from '../shared/tables';
import { countRows, tablesOf } from './introspection';

type AnyTables = Record<string, Row>;

const ROWS_PER_BATCH = 500;

/** Not `atomically`, which on SQLite takes the write lock. */
const BEGIN_SNAPSHOT = { sqlite: sql`begin deferred`, postgres: sql`begin isolation level repeatable read read only` };

/** Merely opening a new database writes to it. */
const NEVER_EMPTY = 'installation_facts';

export function createSqlDatabaseDump(database: Database, migrations: Migrations, events: ContentEvents): DatabaseDump {
  const batchesIn = database.engine === 'postgres' ? postgresBatches : sqliteBatches;

  async function rebuild({ manifest, rowsOf }: Backup): Promise<void> {
    const db = database.query<AnyTables>();
    for (const table of [...(await tablesOf(migrations)).keys(), 'migrations'].toReversed()) {
      await db.schema.dropTable(table).execute();
    }
    const ofItsTime = Object.fromEntries(
      Object.entries(migrations).filter(([name]) => manifest.migrations.includes(name)),
    );
    await migrate(database, ofItsTime);
    const tables = [...(await tablesOf(ofItsTime)).keys()];
    // A migration may put in rows, which the backup has too.
    for (const table of tables.toReversed()) await db.deleteFrom(table).execute();
    for (const table of tables) {
      for await (const rows of rowsOf(table)) {
        for (const batch of batchesOf(rows)) await db.insertInto(table).values(batch).execute();
      }
    }
    await migrate(database, migrations);
  }

  /** Running servers listen only for revisions beyond the last that they saw. */
  async function continueRevisionsFrom(value: number): Promise<void> {
    const db = database.query<SharedTables>();
    await db.deleteFrom('content_changes').execute();
    await db.deleteFrom('counters').where('name', 'in', [CONTENT_REVISION, PURGED_REVISION]).execute();
    await db.insertInto('counters').values({ name: CONTENT_REVISION, value }).execute();
  }

  return {
    migrations: Object.keys(migrations).toSorted(),

    async read(take) {
      const tables = await tablesOf(migrations);
      await database
        .query<AnyTables>()
        .connection()
        .execute(async (db) => {
          await BEGIN_SNAPSHOT[database.engine].execute(db);
          try {
            for (const table of tables.keys())
              for await (const rows of batchesIn(db, table)) await take({ table, rows });
          } finally {
            await sql`rollback`.execute(db);
          }
        });
    },

    async isEmpty() {
      for (const [table, rowsWhenNew] of await tablesOf(migrations)) {
        if (table !== NEVER_EMPTY && (await countRows(database, table)) > rowsWhenNew) return false;
      }
      return true;
    },

    // Taking every table can deadlock with a running server's transaction.
    replaceWith: (backup) =>
      retryingDeadlocks(() =>
        database.atomically(async () => {
          const revision = await nextNumber(database, CONTENT_REVISION);
          await rebuild(backup);
          await continueRevisionsFrom(revision);
          await events.raise(EVERYTHING_CHANGED);
        }),
      ),
  };
}

async function* postgresBatches(db: Kysely<AnyTables>, table: string): AsyncGenerator<Row[]> {
  await sql`declare dump no scroll cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_PER_BATCH)} from dump`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close dump`.execute(db);
}

async function* sqliteBatches(db: Kysely<AnyTables>, table: string): AsyncGenerator<Row[]> {
  const batch: Row[] = [];
  for await (const row of db.selectFrom(table).selectAll().stream()) {
    if (batch.push(row) === ROWS_PER_BATCH) yield batch.splice(0);
  }
  if (batch.length > 0) yield batch;
}
