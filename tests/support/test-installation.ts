import { openInstallation, type Installation, type InstallationOptions } from '~/composition/installation';
import { migratedStore } from './migrated-store';
import { removeFolder, scratchFolder } from './scratch';

/** The real container over an empty store of either engine, with the demo's settings. */
export async function openTestInstallation({
  environment,
  overrides,
}: InstallationOptions = {}): Promise<Installation> {
  const folder = scratchFolder();
  const installation = await openInstallation({
    environment: { ...(await migratedStore(folder)), LOG_LEVEL: 'none', ...environment },
    overrides,
  });
  return { ...installation, close: () => installation.close().then(() => removeFolder(folder)) };
}
