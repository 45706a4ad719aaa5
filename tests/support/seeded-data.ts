import { randomBytes, scryptSync } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { DEMO_PASSWORD } from '~/composition/demo-accounts';
import { madeOnce } from './made-once';
import { freePort, startMillwright, waitUntilReady } from './processes';

async function startTheDemoIn(folder: string): Promise<void> {
  const port = await freePort();
  const server = startMillwright(['serve'], { PORT: String(port), DATA_DIR: folder });
  await waitUntilReady(server, `http://127.0.0.1:${port}/readyz`);
  await server.stop();
  hashCheaply(folder);
}

/** A hash names its own cost. At the real one, each of the tests' sign-ins would take a fifth of a second. */
function hashCheaply(folder: string): void {
  const [salt, cost] = [randomBytes(16), { N: 16, r: 1, p: 1 }];
  const parts = [salt, scryptSync(DEMO_PASSWORD, salt, 32, cost)].map((part) => part.toString('base64url'));
  const database = new Database(join(folder, 'millwright.db'));
  database.exec(`update accounts set password_hash = '${['scrypt', Object.values(cost).join(), ...parts].join('$')}'`);
  database.exec('pragma wal_checkpoint(truncate)');
  database.close();
}

/** Fills a data folder as the demo's first start would. */
export async function copySeededData(folder: string): Promise<void> {
  cpSync(await madeOnce('data', ['demo'], startTheDemoIn), folder, { recursive: true });
}
