import { allMigrations } from '~/adapters/sql/migrations/all-migrations';
import { migrate } from '~/adapters/sql/migrations/migrate';
import { wire, type Replacements, type Wiring } from './container';
import { checkDatabaseMode } from './demo-mode';
import { loadSettings } from './settings/load-settings';
import type { Settings } from './settings/settings';
import type { Environment } from './settings/settings-sources';

export interface InstallationOptions {
  /** In place of `process.env`. */
  readonly environment?: Environment;
  readonly overrides?: Replacements;
}

/** The settings and a migrated database, without a server: what a command works on. */
export interface Installation extends Wiring {
  readonly settings: Settings;
  close(): Promise<void>;
}

export async function openInstallation({
  environment = process.env,
  overrides,
}: InstallationOptions = {}): Promise<Installation> {
  const settings = loadSettings(environment);
  const wiring = wire(settings, overrides);
  const database = wiring.get('database');
  try {
    await migrate(database, allMigrations);
    await checkDatabaseMode(settings, wiring.get('installationFacts'));
    await wiring.get('texts').reload();
  } catch (error) {
    await database.close();
    throw error;
  }
  async function close(): Promise<void> {
    // A command's last change sets off a reading, which must not find the database closed.
    await wiring
      .get('texts')
      .upToDate()
      .catch(() => undefined);
    await database.close();
  }
  return { ...wiring, settings, close };
}
