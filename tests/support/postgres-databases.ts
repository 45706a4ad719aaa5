import { randomBytes } from 'node:crypto';
import { Client } from 'pg';
import { allMigrations } from '~/adapters/sql/migrations/all-migrations';
import { migrate } from '~/adapters/sql/migrations/migrate';
import { openPostgres } from '~/adapters/sql/postgres';
import { recordingLogger } from './fakes';

const TEMPLATE = 'migrated';
const anyName = () => `test_${randomBytes(8).toString('hex')}`;

async function create(serverUrl: string, name: string, template: string): Promise<string> {
  const client = new Client(serverUrl);
  await client.connect();
  await client.query(`create database ${name} template ${template} strategy file_copy`).finally(() => client.end());
  return new URL(name, serverUrl).href;
}

/** A new, empty database on that server. */
export const createPostgresDatabase = (serverUrl: string) => create(serverUrl, anyName(), 'template1');

/** One with the tables in place, copied from the template. */
export const createMigratedDatabase = (serverUrl: string) => create(serverUrl, anyName(), TEMPLATE);

export async function createTemplateDatabase(serverUrl: string): Promise<void> {
  const database = openPostgres(await create(serverUrl, TEMPLATE, 'template1'), recordingLogger());
  await migrate(database, allMigrations).finally(() => database.close());
}
