import { randomBytes } from 'node:crypto';
import { Client } from 'pg';
import { openInstallation, type Installation, type InstallationOptions } from '~/composition/installation';
import { removeFolder, scratchFolder } from './scratch';

/** A new, empty database on the server at TEST_DATABASE_URL. */
export async function createPostgresDatabase(serverUrl: string): Promise<string> {
  const url = new URL(serverUrl);
  url.pathname = `test_${randomBytes(8).toString('hex')}`;
  const client = new Client(serverUrl);
  await client.connect();
  await client.query(`create database ${url.pathname.slice(1)}`);
  await client.end();
  return url.href;
}

/**
 * The real container over an empty, migrated store, with the demo's settings.
 * It is SQLite, or PostgreSQL when TEST_DATABASE_URL is set, so that one suite covers both.
 */
export async function openTestInstallation({
  environment,
  overrides,
}: InstallationOptions = {}): Promise<Installation> {
  const folder = scratchFolder();
  const postgres = process.env.TEST_DATABASE_URL;
  const installation = await openInstallation({
    environment: {
      DATA_DIR: folder,
      LOG_LEVEL: 'none',
      DATABASE_URL: postgres && (await createPostgresDatabase(postgres)),
      ...environment,
    },
    overrides,
  });
  return { ...installation, close: () => installation.close().then(() => removeFolder(folder)) };
}
