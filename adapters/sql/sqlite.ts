import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Driver,
  type SqliteDatabase,
} from 'kysely';
import Libsql from 'libsql';
import { createDatabase, type Database } from './database';

const BUSY_TIMEOUT_MS = 30_000;

/** Takes the write lock at the start: SQLite fails at once, without waiting, when a reader later tries to get it. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

export function openSqlite(file: string): Database {
  const config = { database: async (): Promise<SqliteDatabase> => connect(file) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = (): Driver => new ImmediateDriver(config);
  return createDatabase('sqlite', dialect);
}

function connect(file: string): SqliteDatabase {
  mkdirSync(dirname(file), { recursive: true });
  const connection = new Libsql(file);
  connection.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  connection.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');

  return {
    close: () => void connection.close(),
    prepare(sql) {
      const statement = connection.prepare<[unknown[]]>(sql);
      return {
        reader: statement.columns().length > 0,
        all: (parameters) => statement.all(parameters.map(bindable)),
        run: (parameters) => statement.run(parameters.map(bindable)),
        iterate: (parameters) => statement.iterate(parameters.map(bindable)),
      };
    },
  };
}

/** Binding a boolean aborts the process in libsql. */
function bindable(parameter: unknown): unknown {
  return typeof parameter === 'boolean' ? Number(parameter) : (parameter ?? null);
}
