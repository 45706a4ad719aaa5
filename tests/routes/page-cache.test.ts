import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { unlockedEditor } from '../support/editor';
import { canonicalOf, elements, textsUrlOf } from '../support/html';
import type { Reply } from '../support/http-client';
import { ROOT } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

let server: TestServer;
beforeAll(async () => {
  server = await startServer('embedded', { PAGE_CACHE_LIFETIME_MS: '3600000' });
});
afterAll(() => server?.stop());

const CRIMPING = '/en/products/wire-processing/crimping';
const get = (address: string, headers?: Record<string, string>) => server.client().send(address, { headers });
const cacheOf = ({ headers }: Reply) => headers['x-cache'];

describe('a public page', () => {
  it.each(['/en/company/history', '/en/company/history.data', '/sitemap.xml'])('%s is rendered once', async (path) => {
    const [first, second] = [await get(path), await get(path, { cookie: 'unrelated=1' })];
    expect([cacheOf(first), cacheOf(second)]).toEqual(['miss', 'hit']);
    expect(second.text).toBe(first.text);
    expect(second.headers).toMatchObject({ 'cache-tag': expect.stringContaining('content'), vary: 'Accept-Encoding' });
    expect(second.headers['cache-control']).toContain('s-maxage');
  });

  it('is rendered once for 200 simultaneous requests', async () => {
    const replies = await Promise.all(Array.from({ length: 200 }, () => get(`${CRIMPING}/cp-20`)));
    expect(replies.map(cacheOf).filter((status) => status !== 'hit')).toEqual(['miss']);
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
  });

  it('comes in the encoding asked for, and not at all when the browser has it', async () => {
    const path = `${CRIMPING}/cp-40`;
    const { text, headers } = await get(path);
    expect(String(brotliDecompressSync((await get(path, { 'accept-encoding': 'gzip, br' })).bytes))).toBe(text);
    expect(String(gunzipSync((await get(path, { 'accept-encoding': 'br;q=0, gzip' })).bytes))).toBe(text);
    expect(await get(path, { 'if-none-match': `"other", ${headers.etag}` })).toMatchObject({ status: 304, text: '' });
    expect(await get(path, { 'if-none-match': '"other"' })).toMatchObject({ status: 200, text });
    expect(await server.client().send(path, { method: 'HEAD' })).toMatchObject({ status: 200, text: '' });
  });

  it('is the same under tracking parameters, which only a redirect passes on', async () => {
    const tracked = await get(`${CRIMPING}?units=imperial&utm_source=trade-fair-mail&page=1&gclid=trade-fair-mail`);
    expect(tracked.status).toBe(200);
    expect(tracked.text).not.toContain('trade-fair-mail');
    expect(cacheOf(await get(`${CRIMPING}?page=1&units=imperial`))).toBe('hit');
    expect(cacheOf(await get(`${CRIMPING}?page=1&units=metric`))).toBe('miss');
    expect((await get('/company?utm_source=mail')).location).toBe('/en/company?utm_source=mail');
  });

  it.each([
    ['/en?order=1', ['localhost', 'brands.localhost']],
    ['/en?order=2', ['brands.localhost', 'localhost']],
  ])('%s is each host’s own, asked in the order %j', async (path, hosts) => {
    for (const host of [...hosts, ...hosts]) {
      const origin = `http://${host}:${server.port}`;
      expect(canonicalOf((await get(origin + path)).text)).toBe(`${origin}/en`);
    }
  });

  it('is warm before its first visitor if it is a home page', async () => {
    expect(cacheOf(await get('/de'))).toBe('hit');
  });
});

describe('what one visitor alone may see', () => {
  it('an editor’s draft is not there for the next', async () => {
    const path = '/en/company/outlook?stage=DRAFT';
    expect((await (await unlockedEditor(server)).send(path)).status).toBe(200);
    expect((await get(path)).status).toBe(404);
  });

  it('a customer’s page is not there for the next, even at the same moment', async () => {
    const [customer, other] = [await signedIn(server, ACCOUNTS.customer), await signedIn(server, ACCOUNTS.other)];
    const path = '/en/mykomax/account';
    const [first, second, third] = await Promise.all([customer.send(path), other.send(path), get(path)]);
    expect(first.text).toContain(ACCOUNTS.customer);
    expect(second.text).toContain(ACCOUNTS.other);
    expect(second.text).not.toContain(ACCOUNTS.customer);
    expect(third.status).toBe(302);
  });

  it('the next release passes the cache by, and its cookie reaches no one else', async () => {
    const visitor = await unlockedEditor(server);
    const replies = [await visitor.send('/en?nextRelease=true'), await visitor.send('/en')];
    expect(replies.map(cacheOf)).toEqual([undefined, undefined]);
    const next = await get('/en');
    expect(next.headers['set-cookie']).toBeUndefined();
    expect(next.text).not.toContain('Suppliers');
    expect(replies[1]!.text).toContain('Suppliers');
  });

  it('is compressed, unless another site made the browser ask', async () => {
    const editor = await unlockedEditor(server);
    const encodingFrom = async (site: string) =>
      (await editor.send('/en', { headers: { 'accept-encoding': 'br', 'sec-fetch-site': site } })).headers[
        'content-encoding'
      ];
    expect([await encodingFrom('same-origin'), await encodingFrom('cross-site')]).toEqual(['br', undefined]);
  });
});

it('scripts, styles and texts are compressed and immutable', async () => {
  const { text } = await get('/en');
  const sheets = elements(text, 'link').flatMap(({ rel, href }) => (rel === 'stylesheet' ? href! : []));
  const files = [...sheets, ...elements(text, 'script').flatMap(({ src }) => src ?? []), textsUrlOf(text)];
  expect(files.length).toBeGreaterThan(3);
  for (const href of files) {
    const { headers } = await get(href, { 'accept-encoding': 'br' });
    expect(headers, href).toMatchObject({ 'content-encoding': 'br', vary: 'Accept-Encoding' });
    expect(headers['cache-control']).toContain('immutable');
  }
});

it('a public page has one script and no loader data, and the customer area is an application', async () => {
  const scriptsOf = ({ text }: Reply) => elements(text, 'script').filter(({ type }) => !type?.endsWith('json'));
  const [page, portal] = [await get('/en'), await (await signedIn(server, ACCOUNTS.customer)).send('/en/mykomax')];
  expect(scriptsOf(page)).toMatchObject([{ type: 'module', src: expect.stringMatching(/^\/assets\/entry/) }]);
  expect(page.headers['content-security-policy']).not.toMatch(/script-src[^;]*(?:nonce|unsafe)/);
  expect(portal.text).toContain('__reactRouterContext');
});

it("a classification's first picture is not left for later", async () => {
  const cards = elements((await get(CRIMPING)).text, 'img').filter((image) => image.class === 'card__image');
  expect(cards.slice(0, 2).map(({ loading }) => loading)).toEqual([undefined, 'lazy']);
});

it('a drawing is compressed', async () => {
  const { src } = elements((await get(`${CRIMPING}/cp-40`)).text, 'img').find((image) => image.fetchpriority)!;
  const { bytes } = await get(src!, { 'accept-encoding': 'br' });
  expect(String(brotliDecompressSync(bytes))).toBe((await get(src!)).text);
});

it('nextRelease changes nothing for a stranger, by address or by cookie', async () => {
  const usual = await get('/en');
  for (const reply of [await get('/en?nextRelease=true'), await get('/en', { cookie: 'uapp_next_release=true' })]) {
    expect([cacheOf(reply), reply.headers['set-cookie'], reply.text === usual.text]).toEqual(['hit', undefined, true]);
  }
});

it('cache=false and cache=clear act only for an editor', async () => {
  await get('/en/company');
  for (const command of ['false', 'clear']) expect(cacheOf(await get(`/en/company?cache=${command}`))).toBe('hit');
  const editor = await unlockedEditor(server);
  expect((await editor.send('/en/company?cache=false')).headers['cache-control']).toBe('private, no-store');
  expect(cacheOf(await get('/en/company'))).toBe('hit');
  await editor.send('/en?cache=clear');
  expect(cacheOf(await get('/en/company'))).toBe('miss');
});

it('an ad hoc release imported by command is public at once', async () => {
  const addresses = ['/en/media-releases', '/en/media-releases.data', '/sitemap.xml'];
  const listing = () => Promise.all(addresses.map(async (path) => (await get(path)).text.includes('takeover-offer')));
  expect(await listing()).toEqual([false, false, false]);

  const folder = scratchFolder();
  cpSync(join(ROOT, 'demo'), folder, { recursive: true });
  const release = join(folder, 'releases', 'release-takeover-offer');
  mkdirSync(release);
  writeFileSync(join(release, 'page.yaml'), `date: ${new Date().toISOString()}\nadhoc: true\n`);
  writeFileSync(
    join(release, 'en.md'),
    '---\ntitle: Takeover offer\nslug: takeover-offer\n---\n\nAn offer was made.\n',
  );
  const imported = await server.command('import', 'site', folder);
  removeFolder(folder);
  expect(imported).toMatchObject({ code: 0 });

  await expect.poll(listing).toEqual([true, true, true]);
  expect((await get('/en/media-releases/takeover-offer')).text).toContain('An offer was made.');
}, 120_000);
