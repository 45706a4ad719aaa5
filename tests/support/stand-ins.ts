import { join } from 'node:path';
import { madeOnce } from './made-once';
import { freePort, ROOT, type Environment } from './processes';
import { resident } from './resident/resident';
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
      ssr: 'tests/support/resident/stand-ins.ts',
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
  const call = resident(join(bundle, 'stand-ins.js'));
  const settings = { SERVICES_PORT: String(await freePort()), PORT: String(sitePort), SERVICES_DATA_DIR: folder };
  const { origin, environment } = await call<{ origin: string; environment: Environment }>('start', settings);
  return { origin, environment, stop: () => call('stop', origin).then(() => removeFolder(folder)) };
}
