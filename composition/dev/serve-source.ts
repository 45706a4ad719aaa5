import { once } from 'node:events';
import type { Server } from 'node:http';
import { basename, join, sep } from 'node:path';
import type { ViteDevServer } from 'vite';
import type { ModuleRunner } from 'vite/module-runner';
import { granted, OPERATOR } from '~/domain/access/actor';
import { messageOf } from '~/domain/shared/faults';
import { printImportReport, tell } from '../cli/cli';
import { announce } from '../cli/serve';
import { PACKAGE_ROOT } from '../package-paths';
import { SECRETS_FILE, SETTINGS_FILE } from '../settings/settings-sources';
import { followSource } from './current-app';

/** An editor's save, or a checkout, touches several files in quick succession. */
const SETTLE_MS = 150;
const SERVER_SOURCE = ['domain', 'adapters', 'composition'].map((folder) => join(PACKAGE_ROOT, folder));

/** Serves the source through Vite, and imports the site folder at the start and whenever it changes. */
export async function serveSource(server: Server, vite: ViteDevServer, runner: ModuleRunner): Promise<void> {
  const current = followSource(runner);
  const { siteDirectory, server: address } = (await current.get()).settings;
  const reloadBrowsers = (): void => vite.ws.send({ type: 'full-reload' });

  async function importFolder(): Promise<void> {
    const app = await current.get();
    const options = { dryRun: false, force: false, prune: false, pruneContent: true };
    const report = granted(await app.get('siteTransfer').import(OPERATOR, siteDirectory, options));
    printImportReport(report, {});
    if (report.errors.length === 0) reloadBrowsers();
  }

  let pendingImport: NodeJS.Timeout | undefined;
  vite.watcher.add(siteDirectory).on('all', (_event, file) => {
    const isIn = (folder: string): boolean => file.startsWith(folder + sep);
    if (isIn(address.dataDirectory) || isIn(join(siteDirectory, '.git'))) return;
    if (isIn(siteDirectory)) {
      if ([SETTINGS_FILE, SECRETS_FILE].includes(basename(file))) current.markStale();
      clearTimeout(pendingImport);
      pendingImport = setTimeout(() => void importFolder().catch((error) => tell(messageOf(error))), SETTLE_MS);
    } else if (SERVER_SOURCE.some(isIn)) {
      reloadBrowsers();
    } else if (isIn(join(PACKAGE_ROOT, 'ui'))) {
      // The page cache still holds what the old components rendered.
      current.markStale();
    }
  });

  server.on('request', (request, response) =>
    vite.middlewares(request, response, () => {
      current.get().then(
        (app) => app.listener(request, response),
        (error) => response.writeHead(500, { 'Content-Type': 'text/plain; charset=utf-8' }).end(messageOf(error)),
      );
    }),
  );
  await once(server.listen(address.port, address.host), 'listening');
  await importFolder();
  await announce(await current.get());
}
