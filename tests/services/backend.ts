import { openInstallation, type Installation } from '~/composition/installation';
import type { Environment } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { copySeededData } from '../support/seeded-data';
import type { StandInContext } from './stand-in';

export interface Backend {
  contextAt(baseUrl: string): StandInContext;
  open(): Promise<Installation>;
  close(): Promise<void>;
}

/** An embedded installation in a scratch folder, filled from the site folder by the product's own start tasks. */
export function createBackend(
  { PORT = '3000', PUBLIC_ORIGINS, SITE_DIR, APP_SECRET, SERVICES_DATA_DIR }: Environment,
  prefill?: (folder: string) => Promise<void>,
): Backend {
  const cleanUps: (() => void | Promise<void>)[] = [];
  let opening: Promise<Installation> | undefined;

  async function openAndFill(): Promise<Installation> {
    const folder = SERVICES_DATA_DIR ?? scratchFolder();
    if (!SERVICES_DATA_DIR) cleanUps.push(() => removeFolder(folder));
    await prefill?.(folder);
    const installation = await openInstallation({
      environment: { PORT, PUBLIC_ORIGINS, SITE_DIR, APP_SECRET, DATA_DIR: folder, LOG_LEVEL: 'error' },
    });
    cleanUps.push(() => installation.close());
    for (const task of installation.collect('startTasks')) {
      const cleanUp = await task();
      if (cleanUp) cleanUps.push(cleanUp);
    }
    return installation;
  }
  const open = () => (opening ??= openAndFill());

  return {
    open,
    contextAt: (baseUrl) => ({
      baseUrl,
      siteOrigin: PUBLIC_ORIGINS?.split(',')[0]?.trim() || `http://localhost:${PORT}`,
      siteOrigins: async () => (await (await open()).get('sites').network()).origins,
      backend: open,
    }),
    async close() {
      await Promise.allSettled([opening]);
      for (const cleanUp of cleanUps.splice(0).toReversed()) await cleanUp();
    },
  };
}

/** Starts from a copy of the demo's data, since importing it takes seconds. */
export const createDemoBackend = (): Backend => createBackend({}, copySeededData);
