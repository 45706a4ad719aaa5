import { setFlagsFromString } from 'node:v8';
import { ConfigurationError } from '~/domain/shared/faults';
import { urlAt } from '~/domain/sites/addresses/address';
import { startServer, type Server } from '../server';
import { say, type Cli } from './cli';

export function addServeCommand({ program }: Cli): void {
  program
    .command('serve')
    .description('migrate the database and serve the site folder in SITE_DIR, or the demo without one')
    .action(async () => {
      // On a machine with much memory, V8 would let the heap grow fourfold between collections.
      setFlagsFromString('--heap-growing-percent=50');
      // Node 24 would let the space for new objects grow to 200 MB. Loading the program has made it large enough.
      setFlagsFromString('--semi-space-growth-factor=1');
      const app = await startServer();
      await app.listen().catch(async (error: NodeJS.ErrnoException) => {
        await app.close();
        const { port } = app.settings.server;
        throw error.code === 'EADDRINUSE'
          ? new ConfigurationError(`Port ${port} is in use. Set PORT to another.`)
          : error;
      });
      stopOnSignal(app);
      await announce(app);
    });
}

/** A signal often comes twice, from the terminal and from npm, so a second one does not cut the shutdown short. */
function stopOnSignal(app: Server): void {
  const logger = app.get('logger');
  let stopping: Promise<never> | undefined;
  async function stop(signal: string): Promise<never> {
    logger.info('Stopping', { signal });
    await app.close();
    process.exit(0);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop(signal)));
  process.on('uncaughtExceptionMonitor', (error) => logger.error('The server crashed', { error }));
}

export async function announce(app: Server): Promise<void> {
  const { isDemo, publicOrigins, company } = app.settings;
  if (!isDemo) return app.get('logger').info('Serving', { origin: publicOrigins[0] });

  const sites = await app
    .get('sites')
    .network()
    .then(
      (network) => network.sites,
      () => [],
    );
  const addresses = sites.map((site) => `  ${site.name.padEnd(28)} ${urlAt({ site, locale: site.defaultLocale })}`);
  const introduction = `Demo mode: ${company.name} and its people are invented. Set SITE_DIR to serve a site of your own.`;
  say(
    [
      '',
      introduction,
      '',
      ...addresses,
      '',
      ...app.collect('demoNotes').map((note) => `  ${note}`),
      '',
      `Ready at ${publicOrigins[0]}`,
    ].join('\n'),
  );
}
