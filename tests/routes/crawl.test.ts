import pLimit from 'p-limit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { alternatesOf, canonicalOf, elements } from '../support/html';
import type { Reply } from '../support/http-client';
import { startServer, type TestServer } from '../support/server';

const HOSTS = ['localhost', 'events.localhost', 'brands.localhost', 'partners.localhost', 'harness.localhost'];

let server: TestServer;
let listed: string[];
const limit = pLimit(4);
const replies = new Map<string, Promise<Reply>>();

function get(url: string): Promise<Reply> {
  if (!replies.has(url))
    replies.set(
      url,
      limit(() => server.client().send(url)),
    );
  return replies.get(url)!;
}

const pages = () => Promise.all(listed.map(get));

beforeAll(async () => {
  // Each address is asked for once, so compressing it for the cache would be wasted.
  server = await startServer('embedded', { PAGE_CACHE_MEGABYTES: '0' });
  const sitemaps = await Promise.all(
    HOSTS.map(async (host) =>
      get(/^Sitemap: (.*)$/m.exec((await get(`http://${host}:${server.port}/robots.txt`)).text)![1]!),
    ),
  );
  listed = sitemaps.flatMap(({ text }) => [...text.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url!));
  await pages();
}, 300_000);
afterAll(() => server.stop());

it("the sitemaps list each host's pages, products and stories once", () => {
  expect(new Set(listed).size).toBe(listed.length);
  expect(new Set(listed.map((url) => new URL(url).hostname))).toEqual(new Set(HOSTS));
  for (const part of [
    '/de/unternehmen/geschichte',
    '/en/products/wire-processing/cut-and-strip/cs-200',
    '/en/stories/',
    '/en/media-releases/',
  ]) {
    expect(
      listed.filter((url) => url.includes(part)),
      part,
    ).not.toEqual([]);
  }
  expect(listed.filter((url) => /\/ja-jp\/company|\/en-us\/.*cs-900/.test(url))).toEqual([]);
});

it('every listed page answers, is its own canonical, and has one title and one heading', async () => {
  const faulty = (await pages()).filter(
    ({ url, status, text }) =>
      status !== 200 ||
      canonicalOf(text) !== url ||
      elements(text, 'h1').length !== 1 ||
      elements(text, 'title').length !== 1,
  );
  expect(faulty.map(({ url }) => url)).toEqual([]);
});

it('every alternate is listed and links back', async () => {
  const alternatesAt = new Map((await pages()).map(({ url, text }) => [url, alternatesOf(text)]));
  const names = (from: string, to: string): boolean => Object.values(alternatesAt.get(from) ?? {}).includes(to);
  expect(listed.filter((url) => !names(url, url) || !alternatesAt.get(url)?.['x-default'])).toEqual([]);

  const oneWay = [...alternatesAt].flatMap(([url, alternates]) =>
    Object.values(alternates)
      .filter((other) => !names(other, url))
      .map((other) => `${url} -> ${other}`),
  );
  expect(oneWay).toEqual([]);
});

it('nothing private is listed or shown', async () => {
  const secrets = /Outlook 2030|Stand team briefing|k7Qm2xVd9RtL4pWz|fair-internal|type="password"/;
  expect((await pages()).filter(({ url, text }) => secrets.test(url + text)).map(({ url }) => url)).toEqual([]);
});

it('no link is dead', { timeout: 300_000 }, async () => {
  const links = new Map<string, string>();
  // The country locales repeat the international ones' links; the home pages stand for them.
  for (const { url, text } of (await pages()).filter((page) => !/^\/\w\w-\w\w\//.test(new URL(page.url).pathname))) {
    const main = text.replace(/<div id="locale-picker".*/s, '');
    for (const { href } of elements(main, 'a')) links.set(new URL(href!, url).href.replace(/#.*/, ''), url);
  }
  const own = [...links].filter(([link]) => new URL(link).port === String(server.port));
  const checked = await Promise.all(
    own.map(async ([link, from]) => ({ link, from, status: (await get(link)).status })),
  );
  expect(checked.length).toBeGreaterThan(200);
  expect(checked.filter(({ status }) => status >= 400)).toEqual([]);
});
