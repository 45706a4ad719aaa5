import { join } from 'node:path';
import { millwright } from './commands';
import { createClient, type Client } from './http-client';
import {
  freePort,
  millwrightProcess,
  startMillwright,
  waitUntilReady,
  type Environment,
  type RunningProcess,
} from './processes';
import { resident, RESIDENTS } from './resident/resident';
import { removeFolder, scratchFolder } from './scratch';
import { copySeededData } from './seeded-data';
import { startStandIns } from './stand-ins';

export type Mode = 'embedded' | 'remote';
export const MODES: Mode[] = ['embedded', 'remote'];

export interface TestServer {
  readonly port: number;
  readonly origin: string;
  readonly environment: Environment;
  /** The stand-in services, in remote mode. */
  readonly services?: Awaited<ReturnType<typeof startStandIns>>;
  /** A new visitor, with cookies of their own. */
  client(): Client;
  /** Runs a command on this server's data. */
  command(...args: string[]): ReturnType<typeof millwright>;
  stop(): Promise<void>;
}

export interface ServerProcess extends TestServer {
  readonly process: RunningProcess;
}

/** Serves the build on a free port, from a data folder of its own. In remote mode the stand-ins run beside it. */
export async function startServer(mode: Mode = 'embedded', settings: Environment = {}): Promise<TestServer> {
  const site = await prepare(mode, settings);
  const call = resident(join(RESIDENTS, 'sites.js'));
  const stop = () => call('stop', site.environment).finally(site.stop);
  return onceReady({ ...site, stop }, call('start', site.environment));
}

/** The same with a process for the server and for each command, for a test that reads a log, sends a signal or measures. */
export async function startServerProcess(mode: Mode = 'embedded', settings: Environment = {}): Promise<ServerProcess> {
  const site = await prepare(mode, settings);
  const running = startMillwright(['serve'], site.environment);
  const command = (...args: string[]) => millwrightProcess(args, site.environment);
  const stop = () => running.stop().finally(site.stop);
  return onceReady(
    { ...site, process: running, command, stop },
    waitUntilReady(running, `http://127.0.0.1:${site.port}/readyz`),
  );
}

async function prepare(mode: Mode, settings: Environment): Promise<TestServer> {
  const port = Number(settings.PORT ?? (await freePort()));
  const folder = scratchFolder();
  if (!settings.SITE_DIR && !settings.DATABASE_URL && !settings.DATA_DIR) await copySeededData(folder);
  const services = mode === 'remote' ? await startStandIns(port) : undefined;
  const environment = {
    PORT: String(port),
    DATA_DIR: folder,
    LOG_LEVEL: 'warn',
    ...services?.environment,
    ...settings,
  };
  const origin = `http://localhost:${port}`;
  return {
    port,
    origin,
    environment,
    services,
    client: () => createClient(origin),
    command: (...args) => millwright(args, environment),
    async stop() {
      await services?.stop();
      removeFolder(folder);
    },
  };
}

async function onceReady<Server extends TestServer>(server: Server, ready: Promise<void>): Promise<Server> {
  try {
    await ready;
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}
