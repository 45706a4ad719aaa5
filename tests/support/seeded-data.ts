import { cpSync } from 'node:fs';
import { madeOnce } from './made-once';
import { freePort, MILLWRIGHT, startNode, waitUntilReady } from './processes';

async function startTheDemoIn(folder: string): Promise<void> {
  const port = await freePort();
  const server = startNode([MILLWRIGHT, 'serve'], { PORT: String(port), DATA_DIR: folder });
  await waitUntilReady(server, `http://127.0.0.1:${port}/readyz`);
  await server.stop();
}

/** Fills a data folder as the demo's first start would. */
export async function copySeededData(folder: string): Promise<void> {
  cpSync(await madeOnce('data', ['demo'], startTheDemoIn), folder, { recursive: true });
}
