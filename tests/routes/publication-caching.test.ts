import { existsSync, readFileSync, writeFileSync, chmodSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { unlockedEditor } from '../support/editor';
import { createClient, type Client } from '../support/http-client';
import { freePort, ROOT, startProgram } from '../support/processes';
import { inEnglish, publishOn } from '../support/publishing';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

const STORY = { id: 'story-reading-a-force-curve', path: '/en/stories/reading-a-force-curve' };
const HISTORY = '/en/company/history';
const PRODUCT = '/en/products/wire-processing/crimping/cp-40';
const saying = (text: string) => inEnglish({ blocks: [{ id: 'only', type: 'callToAction', title: text, links: [] }] });

describe('a publication', () => {
  const ADDRESSES = [
    '/en',
    HISTORY,
    '/en/imprint',
    '/en/stories',
    STORY.path,
    PRODUCT,
    '/sitemap.xml',
    '/en/stories/feed.xml',
  ];
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer('embedded', { PAGE_CACHE_LIFETIME_MS: '3600000' });
  });
  afterAll(() => server?.stop());
  const get = (address: string) => server.client().send(address);

  /** Resolves with the addresses that were dropped. What stays must be what a new render gives. */
  async function droppedBy(publish: () => Promise<void>, probe: string) {
    const before = new Map<string, string>();
    for (const address of ADDRESSES) before.set(address, (await get(address)).text);
    await publish();
    await expect.poll(async () => (await get(probe)).text).not.toBe(before.get(probe));

    const dropped = [probe];
    const editor = await unlockedEditor(server);
    for (const address of ADDRESSES.filter((other) => other !== probe)) {
      const { headers, text } = await get(address);
      expect(text, address).toBe((await editor.send(address)).text);
      if (headers['x-cache'] !== 'hit') dropped.push(address);
    }
    return dropped;
  }

  it("of a page's blocks drops that page and the sitemap", async () => {
    expect(await droppedBy(() => publishOn(server, 'page-history', saying('Zebrawood')), HISTORY)).toEqual([
      HISTORY,
      '/sitemap.xml',
    ]);
  });

  it("of a story's title drops what lists stories, and no other page", async () => {
    const dropped = await droppedBy(() => publishOn(server, STORY.id, inEnglish({ title: 'Curves' })), STORY.path);
    expect(ADDRESSES.filter((address) => !dropped.includes(address))).toEqual([HISTORY, '/en/imprint']);
  });

  it('of the address of a page in the menus drops every page', async () => {
    const dropped = await droppedBy(
      () => publishOn(server, 'page-history', inEnglish({ slug: 'past' })),
      '/en/imprint',
    );
    expect(dropped.toSorted()).toEqual(ADDRESSES.toSorted());
  });

  it('reaches search at once', async () => {
    const found = async () => (await get('/en/search?q=quillwort')).text.includes(STORY.path);
    expect(await found()).toBe(false);
    await publishOn(server, STORY.id, saying('Quillwort'));
    await expect.poll(found).toBe(true);
    await publishOn(server, STORY.id);
    await expect.poll(found).toBe(false);
  });
});

const VARNISHD = '/usr/sbin/varnishd';

describe.runIf(existsSync(VARNISHD))('behind a real Varnish', () => {
  async function startBoth() {
    const [folder, port] = [scratchFolder(), await freePort()];
    const settings = { CDN_PURGE_URLS: `http://127.0.0.1:${port}`, CDN_PURGE_TOKEN: 'a token for this test' };
    const server = await startServer('embedded', settings);
    onTestFinished(() => server.stop());

    chmodSync(folder, 0o755);
    const configuration = readFileSync(join(ROOT, 'deploy/varnish.vcl'), 'utf8').replace('"3000"', `"${server.port}"`);
    writeFileSync(join(folder, 'site.vcl'), configuration);
    const args = [
      '-F',
      '-a',
      `127.0.0.1:${port}`,
      '-T',
      'none',
      '-n',
      join(folder, 'work'),
      '-f',
      join(folder, 'site.vcl'),
    ];
    const varnish = startProgram(VARNISHD, args, { env: { PATH: process.env.PATH, ...settings } });
    onTestFinished(() => varnish.stop().then(() => removeFolder(folder)));

    const front = createClient(`http://localhost:${port}`);
    await expect.poll(() => front.send('/healthz').then(({ status }) => status, String), { timeout: 30_000 }).toBe(200);
    return { server, front, port };
  }

  it('public pages are held until they are published, unpublished or protected, and nothing else is held', async () => {
    const { server, front, port } = await startBoth();
    // Varnish names two requests where it answers from what it holds.
    const isHeld = async (address: string, cookie?: string) => {
      const ask = () => front.send(address, { headers: cookie ? { cookie } : {} });
      await ask();
      return String((await ask()).headers['x-varnish']).includes(' ');
    };
    const soon = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 15_000 });

    await soon(() => isHeld(HISTORY)).toBe(true);
    await publishOn(server, 'page-history', saying('Zebrawood'));
    await soon(async () => (await front.send(HISTORY)).text).toContain('Zebrawood');

    await soon(() => isHeld(STORY.path)).toBe(true);
    await publishOn(server, STORY.id);
    await soon(async () => (await front.send(STORY.path)).status).toBe(404);

    await soon(() => isHeld(HISTORY)).toBe(true);
    await publishOn(server, 'page-history', ({ facts, texts }) => ({
      texts,
      facts: { ...facts, protection: { kind: 'password' } },
    }));
    await soon(async () => (await front.send(HISTORY)).text).not.toContain('Zebrawood');

    const cookieOf = (client: Client) => [...client.cookies.get('localhost')!].map((pair) => pair.join('=')).join('; ');
    const [customer, editor] = [await signedIn(server, ACCOUNTS.customer), await unlockedEditor(server)];
    expect([
      await isHeld(HISTORY),
      await isHeld('/en/mykomax', cookieOf(customer)),
      await isHeld('/en', cookieOf(editor)),
    ]).toEqual([false, false, false]);
    expect((await fetch(`http://127.0.0.1:${port}`, { method: 'BAN', headers: { 'Purge-Pattern': '.' } })).status).toBe(
      403,
    );
  });
});
