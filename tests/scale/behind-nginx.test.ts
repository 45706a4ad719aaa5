import { chromium } from 'playwright';
import { afterAll, expect, it } from 'vitest';
import { DEMO_PASSWORD } from '~/composition/demo-accounts';
import { findChromium } from '../../composition/scripts/chromium.js';
import { EDITOR_PASSWORD } from '../support/editor';
import { mp4 } from '../support/portal-fixtures';
import { freePort } from '../support/processes';
import { startServerProcess } from '../support/server';
import { ACCOUNTS } from '../support/sign-in';
import { keepWriting, lostOrDoubled, MANY_ENQUIRIES, sendEnquiry } from '../support/writes';
import { startNginx } from './servers/nginx';
import { storesWithDemo } from './shared-stores';

const port = await freePort();
const origin = `https://localhost:${port}`;
const shared = { ...(await storesWithDemo()), ...MANY_ENQUIRIES, PUBLIC_ORIGINS: origin, TRUSTED_PROXIES: '127.0.0.1' };
const [first, second] = await Promise.all([
  startServerProcess('embedded', shared),
  startServerProcess('embedded', shared),
]);
const nginx = await startNginx(port, [first.port, second.port]);
const browser = await chromium.launch({ executablePath: findChromium() });
const context = await browser.newContext({ baseURL: origin, ignoreHTTPSErrors: true });
const page = await context.newPage();
afterAll(() => browser.close().then(() => Promise.all([nginx.stop(), first.stop(), second.stop()])));

async function submit(password: string) {
  await page.locator('main [name=password]').fill(password);
  await page.locator('main [name=password]').press('Enter');
  await page.locator('main [name=password]').waitFor({ state: 'detached' });
}

it('a page names its public address and asks for HTTPS', async () => {
  const response = await page.goto('/en/company');
  expect(response!.headers()['strict-transport-security']).toBe('max-age=31536000');
  expect(await page.locator('link[rel=canonical]').getAttribute('href')).toBe(`${origin}/en/company`);
});

it('a browser signs in and posts a form, though each request goes to another instance', async () => {
  await page.goto('/en/mykomax/account');
  await page.locator('main [name=email]').fill(ACCOUNTS.customer);
  await submit(DEMO_PASSWORD);
  await page.waitForURL(`${origin}/en/mykomax/account`);

  await page.goto('/en/editor');
  await submit(EDITOR_PASSWORD);
  expect((await context.request.get('/en/editor/schedule')).status()).toBe(200);

  const secrets = (await context.cookies()).filter(({ httpOnly }) => httpOnly);
  expect(secrets.length).toBeGreaterThan(1);
  expect(secrets.filter(({ secure }) => !secure)).toEqual([]);
});

it('a large upload passes', async () => {
  expect((await context.request.post('/api/uploads?name=video', { data: mp4(12_000_000) })).status()).toBe(201);
});

it('when one instance is killed under load, no reader notices and nothing acknowledged is lost', async () => {
  const reading = keepWriting(async () =>
    (await context.request.get('/en/mykomax/account', { maxRedirects: 0 })).status(),
  );
  const writing = [first, second].map((server) => keepWriting(() => sendEnquiry(server.client())));
  await Promise.all([reading, ...writing].map((load) => load.more(10)));
  await first.process.stop('SIGKILL');
  await Promise.all([reading.more(20), writing[1]!.more(10)]);

  expect(new Set(await reading.stop())).toEqual(new Set([200]));
  const acknowledged = (await Promise.all(writing.map((load) => load.stop()))).flat();
  expect(await lostOrDoubled(second, acknowledged)).toEqual([]);
});
