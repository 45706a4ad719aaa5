import { join } from 'node:path';
import { madeOnce } from './made-once';
import { freePort, ROOT, startNode, waitUntilReady, type Environment } from './processes';
import { removeFolder, scratchFolder } from './scratch';
import { copySeededData } from './seeded-data';

/** Run from their source, the stand-ins would spend most of each start on compiling it. */
async function bundleInto(outDir: string): Promise<void> {
  const { build } = await import('vite');
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '~': join(ROOT, '.') } },
    ssr: { external: true },
    build: {
      ssr: 'tests/services/main.ts',
      outDir,
      rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
    },
  });
}

/** Serves the stand-ins on a free port, and gives the settings that point a site at them. */
export async function startStandIns(sitePort: number) {
  const folder = scratchFolder();
  const [bundle] = await Promise.all([
    madeOnce('stand-ins', ['tests/services', 'tests/support'], bundleInto),
    copySeededData(folder),
  ]);
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const running = startNode([join(bundle, 'main.js')], {
    SERVICES_PORT: String(port),
    PORT: String(sitePort),
    SERVICES_DATA_DIR: folder,
  });
  void running.exited.then(() => removeFolder(folder));
  await waitUntilReady(running, `${origin}/environment`);
  const environment = (await (await fetch(`${origin}/environment`)).json()) as Environment;
  return { services: { ...running, origin }, environment };
}
