import { afterAll, expect, it } from 'vitest';
import { systemClock } from '~/adapters/system/system-clock';
import { openInstallation } from '~/composition/installation';
import { timestamp } from '~/domain/shared/clock';
import { unlockedEditor } from '../support/editor';
import type { Client } from '../support/http-client';
import { mp4 } from '../support/portal-fixtures';
import { freePort } from '../support/processes';
import { startServerProcess, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';
import { startSmtpServer } from '../support/smtp-server';
import { attach, sendEnquiry } from '../support/writes';
import { emptyStores } from './shared-stores';

const OUTLOOK = '/en/company/outlook';
const PUBLICATION = '/en/editor/publication/page-outlook';
// Well short of the ten seconds after which an instance would find the change by polling.
const NOTIFIED = { timeout: 4000 };

const [port, smtpPort] = await Promise.all([freePort(), freePort()]);
const smtp = await startSmtpServer(smtpPort);
const shared = {
  ...(await emptyStores()),
  PUBLIC_ORIGINS: `http://localhost:${port}`,
  SMTP_URL: `smtp://127.0.0.1:${smtpPort}`,
  LOG_LEVEL: 'info',
};
// Together, on an empty database: both want to migrate it and import the demo.
const servers = await Promise.all([
  startServerProcess('embedded', { ...shared, PORT: String(port) }),
  startServerProcess('embedded', shared),
]);
const [first, second] = servers;
const installation = await openInstallation({ environment: first.environment });
afterAll(() => Promise.all([first.stop(), second.stop(), smtp.stop(), installation.close()]));

/** The same visitor, whom a load balancer now sends to that instance. */
const via = ({ origin }: TestServer, client: Client): Client => ({
  ...client,
  send: (path, options) => client.send(origin + path, { ...options, headers: { host: `localhost:${port}` } }),
});
const onBoth = <Value>(ask: (client: Client) => Promise<Value>) =>
  Promise.all(servers.map((server) => ask(via(server, first.client()))));
const linesWith = (text: string) =>
  servers.flatMap((server) => server.process.stderr().split('\n')).filter((line) => line.includes(text));

const outlookStatuses = () => onBoth(async (client) => (await client.send(OUTLOOK)).status);
const findsOutlook = () =>
  onBoth(async (client) => {
    const { text } = await client.send('/api/search-proxy/search', {
      json: { localeCode: 'en', query: 'Outlook 2030' },
    });
    return text.includes(OUTLOOK);
  });

it('two that start together both serve the demo', async () => {
  expect(await onBoth(async (client) => (await client.send('/en/company')).status)).toEqual([200, 200]);
  expect(linesWith('"level":"error"')).toEqual([]);
});

it('a customer signs in on one, uploads on the other, and downloads from the first', async () => {
  const customer = await signedIn(first, ACCOUNTS.customer);
  const video = mp4(12_000_000);
  const address = await attach(via(second, customer), video);
  expect((await customer.send(address)).bytes.equals(video)).toBe(true);
});

it("a page published on one shows on both, in their caches' place and in search", async () => {
  expect([await outlookStatuses(), await findsOutlook()]).toEqual([
    [404, 404],
    [false, false],
  ]);
  const editor = await unlockedEditor(first);
  const review = await editor.send(`${PUBLICATION}?action=publish&languages=en`);
  const { approval } = (review.json() as { value: { approval: string } }).value;
  const confirmed = await via(second, editor).send(PUBLICATION, {
    form: { action: 'publish', languages: 'en', approval },
  });
  expect(confirmed.status).toBe(200);

  await expect.poll(outlookStatuses, NOTIFIED).toEqual([200, 200]);
  await expect.poll(findsOutlook, { timeout: 20_000 }).toEqual([true, true]);
});

it('a scheduled change is made once, and clears both caches', async () => {
  expect(await onBoth(async (client) => (await client.send(OUTLOOK)).headers['x-cache'])).toEqual(['hit', 'hit']);
  // Put there directly, since the editor's form takes only whole minutes.
  const change = { id: 'soon', pageId: 'page-outlook', action: 'unpublish', editions: { en: null } } as const;
  await installation.get('schedule').add({ ...change, dueAt: timestamp(systemClock, 1000) });

  await expect.poll(() => installation.get('schedule').list(), { timeout: 20_000 }).toEqual([]);
  await expect.poll(outlookStatuses, NOTIFIED).toEqual([404, 404]);
  const trail = await installation.get('auditTrail').all();
  expect(trail.filter(({ action }) => action === 'unpublish')).toMatchObject([{ actor: 'schedule' }]);
});

it('each mail is sent once', async () => {
  const messages = (await Promise.all(Array.from({ length: 10 }, () => onBoth(sendEnquiry)))).flat();
  const timesSent = () =>
    messages.map((message) => smtp.deliveries.filter(({ mail }) => mail.text?.includes(message!)).length);
  await expect.poll(() => Math.min(...timesSent()), { timeout: 40_000 }).toBe(1);
  expect(timesSent()).toEqual(messages.map(() => 1));
});

it('wrong passwords on one count on the other', async () => {
  const guess = async (server: TestServer) =>
    (await via(server, first.client()).send('/en/editor', { form: { password: 'wrong' } })).status;
  for (let count = 0; count < 10; count++) expect(await guess(first)).not.toBe(429);
  expect(await guess(second)).toBe(429);
});
