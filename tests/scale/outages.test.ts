import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { createS3Client } from '~/adapters/storage/s3/s3-client';
import { openInstallation } from '~/composition/installation';
import { EVERYTHING_CHANGED } from '~/domain/content/content-changed';
import { keysIn } from '../support/file-stores';
import { mp4 } from '../support/portal-fixtures';
import { freePort } from '../support/processes';
import { startServerProcess } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';
import { attach, keepWriting, lostOrDoubled, MANY_ENQUIRIES, sendEnquiry } from '../support/writes';
import { startPostgres } from './servers/postgres';
import { storesWithDemo } from './shared-stores';

const postgres = await startPostgres();
const stores = await storesWithDemo(postgres.url);

/** Stands between the server and the store, and drops the requests that match. */
let dropped: RegExp | undefined;
const relayPort = await freePort();
const relay = createServer((incoming, outgoing) => {
  const { url, method, headers } = incoming;
  if (dropped?.test(url!)) return void incoming.socket.destroy();
  incoming.pipe(
    request(stores.S3_ENDPOINT + url, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    ),
  );
}).listen(relayPort, '127.0.0.1');
await once(relay, 'listening');

const server = await startServerProcess('embedded', {
  ...stores,
  ...MANY_ENQUIRIES,
  S3_ENDPOINT: `http://127.0.0.1:${relayPort}`,
});
const customer = await signedIn(server, ACCOUNTS.customer);
afterAll(async () => {
  await server.stop();
  relay.close();
  await postgres.stop();
});

async function installation() {
  const opened = await openInstallation({ environment: server.environment });
  onTestFinished(() => opened.close());
  return opened;
}
const statusOf = async (path: string) => (await customer.send(path)).status;

it('an upload during which the store fails is refused, leaves nothing behind, and can be repeated', async () => {
  const { get, settings } = await installation();
  const before = await keysIn(get('fileStore'), 'attachments/');
  const video = mp4(10_500_000);

  dropped = /partNumber=2/;
  expect((await customer.send('/api/uploads?name=video', { body: video })).status).toBe(503);
  expect(await keysIn(get('fileStore'), 'attachments/')).toEqual(before);
  const unfinished = await createS3Client(settings.operations.storage!).send({ method: 'GET', query: { uploads: '' } });
  expect(unfinished.xml).not.toContain('attachments/');

  dropped = undefined;
  expect((await customer.send(await attach(customer, video))).bytes.equals(video)).toBe(true);
});

it(
  'the server outlives a crash of PostgreSQL, and loses nothing that it acknowledged',
  { timeout: 120_000 },
  async () => {
    const cacheStatus = async () => (await server.client().send('/en/company')).headers['x-cache'];
    await cacheStatus();
    const load = keepWriting(() => sendEnquiry(server.client()));
    await load.more(10);

    await postgres.crash();
    const cachedPage = (await server.client().send('/en/company')).status;
    expect([await statusOf('/healthz'), await statusOf('/readyz'), cachedPage]).toEqual([200, 503, 200]);
    expect([await sendEnquiry(server.client()), await statusOf('/en/mykomax/account')]).toEqual([undefined, 503]);

    await postgres.restart();
    await load.more(10);
    expect(await lostOrDoubled(server, await load.stop())).toEqual([]);
    expect([await statusOf('/readyz'), await statusOf('/en/mykomax/account')]).toEqual([200, 200]);

    // Twice, so that one lucky poll cannot pass for a notification.
    const { get } = await installation();
    for (let round = 0; round < 2; round++) {
      await expect.poll(cacheStatus, { timeout: 10_000 }).toBe('hit');
      await get('contentEvents').raise(EVERYTHING_CHANGED);
      await expect.poll(cacheStatus, { timeout: 4000 }).not.toBe('hit');
    }
  },
);

it('a backup and a forced restore both succeed while the site takes writes', { timeout: 120_000 }, async () => {
  const file = join(server.environment.DATA_DIR!, 'backup.tar.gz');
  const earlier = (await sendEnquiry(server.client()))!;
  const load = keepWriting(() => pause(300).then(() => sendEnquiry(server.client())));
  expect(await server.command('backup', file)).toMatchObject({ code: 0 });
  const later = (await sendEnquiry(server.client()))!;
  expect(await server.command('restore', file, '--force')).toMatchObject({ code: 0 });
  await load.more(3);
  await load.stop();
  expect(await lostOrDoubled(server, [earlier, later])).toEqual([later]);
});
