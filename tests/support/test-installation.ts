import { openInstallation, type Installation, type InstallationOptions } from '~/composition/installation';
import { createMigratedDatabase } from './postgres-databases';
import { removeFolder, scratchFolder } from './scratch';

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
      DATABASE_URL: postgres && (await createMigratedDatabase(postgres)),
      ...environment,
    },
    overrides,
  });
  return { ...installation, close: () => installation.close().then(() => removeFolder(folder)) };
}
