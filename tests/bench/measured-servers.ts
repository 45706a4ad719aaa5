import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Reply } from '../support/http-client';
import {
  freePort,
  millwrightProcess,
  MILLWRIGHT,
  startNode,
  waitUntilReady,
  type Environment,
} from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { copySeededData } from '../support/seeded-data';
import { generatedProducts } from './generated-products';

export interface MeasuredServer {
  readonly origin: string;
  usage(): Promise<{ cpuMs: number; megabytes: number }>;
  stop(): Promise<void>;
}

/** Answers each line on standard input with the process's usage. */
const REPORT_USAGE = `data:text/javascript,process.stdin.on("data", () => {
  const { user, system } = process.cpuUsage();
  console.log(JSON.stringify({ cpuMs: (user + system) / 1000, megabytes: process.memoryUsage.rss() / 1e6 }));
}).unref()`;

const REPLAY = `const { headers, body } = JSON.parse(process.env.REPLY);
const bytes = Buffer.from(body, 'base64');
require('node:http').createServer((_, response) => response.writeHead(200, headers).end(bytes)).listen(process.env.PORT, '127.0.0.1')`;

const started: ChildProcess[] = [];
process.once('exit', () => started.forEach((child) => child.kill()));

async function start(
  args: string[],
  environment: Environment,
  folder?: string,
  probe = '/readyz',
): Promise<MeasuredServer> {
  const port = await freePort();
  const running = startNode(['--import', REPORT_USAGE, ...args], { ...environment, PORT: String(port) });
  started.push(running.child);
  await waitUntilReady(running, `http://127.0.0.1:${port}${probe}`);
  // Request logs are written as in production, but not kept.
  running.child.stderr!.removeAllListeners('data').resume();
  return {
    origin: `http://localhost:${port}`,
    async usage() {
      running.child.stdin!.write('\n');
      for (;;) {
        const usage = /\{"cpuMs.*\}/.exec(String(await once(running.child.stdout!, 'data')));
        if (usage) return JSON.parse(usage[0]);
      }
    },
    stop: () => running.stop().then(() => (folder ? removeFolder(folder) : undefined)),
  };
}

/** The built product with the demo, and as many generated products besides. */
export async function startSite(settings: Environment, products = 0): Promise<MeasuredServer> {
  const folder = scratchFolder({ 'products.csv': await generatedProducts(products) });
  const environment = { DATA_DIR: folder, ...settings };
  await copySeededData(folder);
  if (products > 0) {
    const { code, stderr } = await millwrightProcess(
      ['import', 'products', join(folder, 'products.csv'), '--publish-new'],
      environment,
    );
    if (code !== 0) throw new Error(stderr);
  }
  return start([MILLWRIGHT, 'serve'], environment, folder);
}

/** Bare `node:http`, sending the same headers and bytes to every request. */
export function startReplay({ headers: all, bytes }: Reply): Promise<MeasuredServer> {
  const { connection: _connection, date: _date, ...headers } = all;
  return start(['--eval', REPLAY], { REPLY: JSON.stringify({ headers, body: bytes.toString('base64') }) });
}

/** Another framework's own server. */
export function startOther(entry: string, probe: string): Promise<MeasuredServer> {
  return start([entry], { HOST: '127.0.0.1', NODE_ENV: 'production' }, undefined, probe);
}
