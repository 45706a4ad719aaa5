import { createClient, type Client } from './http-client';
import {
  freePort,
  millwright,
  MILLWRIGHT,
  startNode,
  waitUntilReady,
  type Environment,
  type RunningProcess,
} from './processes';
import { removeFolder, scratchFolder } from './scratch';
import { copySeededData } from './seeded-data';
import { startStandIns } from './stand-ins';

export type Mode = 'embedded' | 'remote';
export const MODES: Mode[] = ['embedded', 'remote'];

export interface TestServer {
  readonly port: number;
  readonly origin: string;
  readonly environment: Environment;
  readonly process: RunningProcess;
  /** The stand-in services, in remote mode. */
  readonly services?: RunningProcess & { readonly origin: string };
  /** A new visitor, with cookies of their own. */
  client(): Client;
  /** Runs a command on this server's data. */
  command(...args: string[]): ReturnType<typeof millwright>;
  stop(): Promise<void>;
}

/** Serves the build on a free port, from a data folder of its own. In remote mode the stand-ins run beside it. */
export async function startServer(mode: Mode = 'embedded', settings: Environment = {}): Promise<TestServer> {
  const port = Number(settings.PORT ?? (await freePort()));
  const folder = scratchFolder();
  if (!settings.SITE_DIR && !settings.DATABASE_URL && !settings.DATA_DIR) await copySeededData(folder);
  const remote = mode === 'remote' ? await startStandIns(port) : undefined;
  const environment = { PORT: String(port), DATA_DIR: folder, LOG_LEVEL: 'warn', ...remote?.environment, ...settings };

  const server = startNode([MILLWRIGHT, 'serve'], environment);
  const stop = async () => {
    await Promise.all([server.stop(), remote?.services.stop()]);
    removeFolder(folder);
  };
  await waitUntilReady(server, `http://127.0.0.1:${port}/readyz`).catch(async (error) => {
    await stop();
    throw error;
  });

  const origin = `http://localhost:${port}`;
  return {
    port,
    origin,
    environment,
    process: server,
    services: remote?.services,
    client: () => createClient(origin),
    command: (...args) => millwright(args, environment),
    stop,
  };
}
