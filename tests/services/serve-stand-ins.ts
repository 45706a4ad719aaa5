import { basename, dirname } from 'node:path';
import type { Environment } from '../support/processes';
import { createBackend } from './backend';
import { serveHandlers } from './serve-handlers';
import type { StandInFactory } from './stand-in';

const factories = import.meta.glob<StandInFactory>('./*/stand-in.ts', { eager: true, import: 'createStandIn' });

/** Serves every stand-in on loopback, and gives the variables that point a site at them. */
export async function serveStandIns(settings: Environment) {
  const origin = `http://127.0.0.1:${settings.SERVICES_PORT || 4000}`;
  const backend = createBackend(settings);
  try {
    // Filled before the port opens, so that the site's first request does not time out waiting for the import.
    await backend.open();
    const standIns = await Promise.all(
      Object.entries(factories).map(async ([file, create]) =>
        create(backend.contextAt(`${origin}/${basename(dirname(file))}`)),
      ),
    );
    const environment = Object.fromEntries(standIns.flatMap((standIn) => Object.entries(standIn.environment)));
    const server = await serveHandlers(
      origin,
      standIns.flatMap(({ handlers }) => handlers),
    );
    function close(): Promise<void> {
      server.close().closeAllConnections();
      return backend.close();
    }
    return { origin, environment, close };
  } catch (fault) {
    await backend.close();
    throw fault;
  }
}
