import { openInstallation } from '~/composition/installation';
import { createClient } from './http-client';
import { freePort, ROOT } from './processes';
import { removeFolder, scratchFolder } from './scratch';
import { copySeededData } from './seeded-data';

export const builtPackage = (): Promise<typeof import('~/composition/main')> => import(`${ROOT}build/server/index.js`);

/** Serves the build in this process, with a maintainer's own `contentSource`. That answers as `store` does until a test changes it. */
export async function startWithOwnContent() {
  const folder = scratchFolder();
  await copySeededData(folder);
  const environment = { PORT: String(await freePort()), DATA_DIR: folder, LOG_LEVEL: 'none' };
  const store = await openInstallation({ environment });
  const source = { ...store.get('contentSource') };
  const app = await (await builtPackage()).createApp({ environment, overrides: { contentSource: source } });
  await app.listen();
  return {
    app,
    store,
    source,
    client: () => createClient(`http://localhost:${environment.PORT}`),
    stop: () => Promise.all([app.close(), store.close()]).then(() => removeFolder(folder)),
  };
}
