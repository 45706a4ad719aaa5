import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { siteWith } from '../adapters/site-folder/small-site';
import { createMigratedDatabase } from '../support/postgres-databases';
import { freePort } from '../support/processes';
import { startServerProcess } from '../support/server';
import { MANY_ENQUIRIES, sendEnquiry } from '../support/writes';

it('after a silent failover, requests get 503 and then succeed again without a restart', async () => {
  const url = new URL(await createMigratedDatabase(process.env.TEST_DATABASE_URL!));
  const [databasePort, relayPort] = [Number(url.port), await freePort()];
  const lines: [Socket, Socket][] = [];
  const relay = createServer((near) => {
    const far = connect(databasePort, '127.0.0.1');
    for (const socket of [near, far]) socket.on('error', () => undefined);
    near.pipe(far).pipe(near);
    lines.push([near, far]);
  }).listen(relayPort, '127.0.0.1');
  await once(relay, 'listening');
  url.port = String(relayPort);
  const server = await startServerProcess('embedded', {
    DATABASE_URL: url.href,
    SITE_DIR: siteWith({ 'settings.yaml': 'company: { name: Works }' }),
    APP_SECRET: randomUUID(),
    DATABASE_TIMEOUT_MS: '1500',
    ...MANY_ENQUIRIES,
  });
  onTestFinished(async () => {
    await server.stop();
    relay.close();
  });
  const readiness = async () => (await server.client().send('/readyz')).status;
  const manyAtOnce = () => Promise.all(Array.from({ length: 10 }, readiness));
  await manyAtOnce();

  // The old server is gone, and no packet says so. New connections reach the new one.
  for (const [near, far] of lines) {
    near.unpipe(far).resume();
    far.unpipe(near).destroy();
  }
  expect(await manyAtOnce()).toContain(503);
  await expect.poll(manyAtOnce, { timeout: 30_000 }).toEqual(Array(10).fill(200));
  expect(await sendEnquiry(server.client())).toBeDefined();
}, 120_000);
