import { PostgresDialect, PostgresQueryCompiler, type QueryCompiler } from 'kysely';
import { DatabaseError, Pool, TypeOverrides, types, type ClientConfig } from 'pg';
import { messageOf, ServiceUnavailable } from '~/domain/shared/faults';
import type { Logger } from '~/domain/shared/logger';
import { createDatabase, type Database } from './database';

const CONNECTION_TIMEOUT_MS = 5000;
const DEADLOCK_DETECTED = '40P01';
const DEADLOCK_ATTEMPTS = 10;

/** PostgreSQL refuses a whole statement over one NUL in a text, and any visitor can type one into an address. */
class NulFreeCompiler extends PostgresQueryCompiler {
  protected override addParameter(parameter: unknown): void {
    super.addParameter(typeof parameter === 'string' ? parameter.replaceAll('\0', '\uFFFD') : parameter);
  }
}

export function connectionTo(connectionString: string): ClientConfig {
  return { connectionString, connectionTimeoutMillis: CONNECTION_TIMEOUT_MS, keepAlive: true };
}

export function openPostgres(connectionString: string, logger: Logger): Database {
  // `count(*)` is a number on SQLite; by default it would be a string here.
  const numericCounts = new TypeOverrides();
  numericCounts.setTypeParser(types.builtins.INT8, Number);

  const pool = new Pool({ ...connectionTo(connectionString), types: numericCounts });
  // Without a listener, either event would end the process. The query under way, if any, fails by itself.
  pool.on('error', (error) => logger.warn('A database connection was lost', { error }));
  pool.on('connect', (client) => client.on('error', () => undefined));

  const dialect = new PostgresDialect({
    pool: { connect: () => pool.connect().catch(unreachable), end: () => pool.end() },
  });
  dialect.createQueryCompiler = (): QueryCompiler => new NulFreeCompiler();
  return createDatabase('postgres', dialect);
}

function unreachable(error: unknown): never {
  // For a host with several addresses, Node gives one error without a message that holds one for each.
  const causes: unknown[] = error instanceof AggregateError ? error.errors : [error];
  throw new ServiceUnavailable('database', `The database cannot be reached: ${causes.map(messageOf).join('; ')}`);
}

/** PostgreSQL ends a deadlock by undoing one of its transactions, which can then simply run again. */
export async function retryingDeadlocks(transaction: () => Promise<void>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transaction();
    } catch (error) {
      const isDeadlock = error instanceof DatabaseError && error.code === DEADLOCK_DETECTED;
      if (!isDeadlock || attempt === DEADLOCK_ATTEMPTS) throw error;
    }
  }
}
