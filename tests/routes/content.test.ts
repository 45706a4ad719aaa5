import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { unlockedEditor } from '../support/editor';
import { alternatesOf, canonicalOf, elements, headingOf, textsUrlOf } from '../support/html';
import type { SendOptions } from '../support/http-client';
import { MODES, startServer, type TestServer } from '../support/server';
import { signIn } from '../support/sign-in';

describe.each(MODES)('the sites, %s', (mode) => {
  let server: TestServer;
  beforeAll(async () => void (server = await startServer(mode)));
  afterAll(() => server.stop());
  const get = (address: string, headers?: SendOptions['headers']) => server.client().send(address, { headers });
  const on = (host: string, path: string) => `http://${host}:${server.port}${path}`;
  const languageOf = (html: string) => elements(html, 'html')[0]?.lang;

  it('names an untranslated page in its breadcrumbs as the menu does', async () => {
    const { text } = await get('/ja-jp/company/history');
    expect(/class="breadcrumbs.*?<\/nav>/s.exec(text)?.[0]).toContain('企業情報');
  });

  describe('addresses', () => {
    it.each([
      ['localhost', '/en', 'en'],
      ['127.0.0.1', '/de-ch', 'de-CH'],
      ['unknown.test', '/ja-jp', 'ja-JP'],
      ['localhost', '/de/productronica', 'de'],
      ['localhost', '/en/wirepro-expo-2024', 'en'],
      ['events.localhost', '/es', 'es'],
      ['brands.localhost', '/en', 'en'],
      ['partners.localhost', '/de/schaltschrankbau', 'de'],
      ['harness.localhost', '/fr', 'fr'],
    ])('%s%s is a home page in %s', async (host, path, language) => {
      const { status, text } = await get(on(host, path));
      expect([status, languageOf(text)]).toEqual([200, language]);
      expect(canonicalOf(text)).toBe(on(host.endsWith('.localhost') ? host : 'localhost', path));
    });

    it.each([
      ['localhost', '/', 302, '/en'],
      ['localhost', '/en/company/?a=%C3%BC', 301, '/en/company?a=%C3%BC'],
      ['localhost', '/fr/company', 302, '/fr-fr/company'],
      ['localhost', '/about-us', 301, '/en/company'],
      ['localhost', '/media/brochures/cs200.pdf', 301, '/file/cs-200-brochure'],
      ['localhost', '/assets/pdf/cs200.pdf', 301, '/file/cs-200-brochure'],
      ['localhost', '/file/cs200?dl=true', 301, '/file/cs-200-brochure?dl=true'],
      ['localhost', '/de/productronica/home?a=1', 301, '/de/productronica?a=1'],
      ['localhost', '/de/about-us', 301, '/de/unternehmen'],
      ['localhost', '/de/company/history', 301, '/de/unternehmen/geschichte'],
      ['localhost', '/de/page-company?direct=true&a=1', 302, '/de/unternehmen?a=1'],
      ['localhost', '/en/page-harness-home?direct=true', 302, 'https://harness.example.com/en'],
      ['localhost', '/en/products/cs-200/製品/', 301, '/en/products/cs-200/%E8%A3%BD%E5%93%81'],
      ['events.localhost', '/de', 302, '/en'],
      ['partners.localhost', '/en/schaltschrankbau', 302, '/de/schaltschrankbau'],
    ])('%s%s gets %i to %s, never cached', async (host, path, status, location) => {
      const reply = await get(on(host, path.replace('製品', encodeURIComponent('製品'))));
      expect([reply.status, reply.location, reply.headers['cache-control']]).toEqual([
        status,
        location,
        'private, no-store',
      ]);
    });

    it.each(['/en/products/wire-processing/cut-and-strip/cs-900', '/en/careers/apprenticeships'])(
      'the picker on %s leads to the home page of a country that lacks it',
      async (path) => {
        const choices = elements((await get(path)).text, 'a').filter(({ lang }) => lang);
        expect(choices.map(({ href }) => href)).toContain('/en-us');
        for (const { href } of choices) expect((await get(href!)).status, href).toBe(200);
      },
    );

    it('a locale in the address wins; without one the cookie does, then the browser', async () => {
      const reply = await get('/de/unternehmen', { 'accept-language': 'ja', cookie: 'uapp_locale=fr-fr' });
      expect([reply.status, languageOf(reply.text), reply.headers['set-cookie']]).toEqual([200, 'de', undefined]);
      expect((await get('/', { 'accept-language': 'ja', cookie: 'uapp_locale=fr-fr' })).location).toBe('/fr-fr');
      expect((await get('/', { 'accept-language': 'ja' })).location).toBe('/ja-jp');
    });

    it.each([
      '/api/site-navigation/public/main?lang=de',
      '/file/cs-200-brochure',
      '/style-guide',
      '/robots.txt',
      '/_build/latest.json',
      '/_build/meta.json',
    ])('%s is answered in place', async (path) => {
      expect((await get(path, { cookie: 'uapp_locale=de' })).status).toBe(200);
    });

    it.each([
      ['/en/%E0%A4%A', 400],
      ['/en/%00', 400],
      [`/en/${'a'.repeat(5000)}`, 414],
      ['/en/%2563ompany', 404],
      ['/en/company%2Fhistory', 404],
      ['/en/..%2f..%2fetc', 404],
      ['/en/%25', 404],
      ['/assets/none.js', 404],
      ['/media/x/y.png', 404],
      ['/api/products', 404],
      ['/en/company/outlook?stage=DRAFT', 404],
    ])('a strange address gets a plain refusal (%#)', async (path, status) => {
      expect((await get(path)).status).toBe(status);
    });

    it.each(['POST', 'PUT', 'DELETE', 'OPTIONS', 'TRACE'])('%s on a page gets 405', async (method) => {
      expect((await server.client().send('/en/company', { method })).status).toBe(405);
    });

    it.each([
      ['is read', 'wire', 200],
      ['is refused past the limit', 'a'.repeat(300_000), 413],
    ])('a body that states no length %s', async (_outcome, query, status) => {
      const options = { json: { localeCode: 'en', query }, headers: { 'transfer-encoding': 'chunked' } };
      expect((await server.client().send('/api/search-proxy/suggest', options)).status).toBe(status);
    });

    it("what belongs to the main site is 404 elsewhere, within that site's frame", async () => {
      const { status, text } = await get(on('events.localhost', '/en/products'));
      expect([status, headingOf(text)]).toEqual([404, 'Page not found']);
      expect(text).toContain('Page Not Found: /en/products');
      expect(text).toContain('<footer');
    });
  });

  describe('languages', () => {
    it('each response is wholly in its own, when many are asked for at once', async () => {
      const locales = ['en', 'de', 'fr-fr', 'es-mx', 'pt-br', 'cs-cz', 'hu-hu', 'ro-ro', 'sk-sk', 'ja-jp', 'zh-cn'];
      const wordsOf = async (locale: string, query = '') => {
        const { text } = await get(`/${locale}${query}`);
        return text.replaceAll(/<script.*?<\/script>/gs, '').replaceAll(/<[^>]*>/g, ' ');
      };
      const together = await Promise.all(
        [0, 1, 2].flatMap((round) => locales.map((locale) => wordsOf(locale, `?round=${round}`))),
      );
      expect(new Set(together).size).toBe(locales.length);
      for (const [index, locale] of locales.entries()) expect(together[index]).toBe(await wordsOf(locale));
    });

    it('a page that lacks the language falls back, says so, and points at its source', async () => {
      const { text } = await get('/ja-jp/company');
      expect(text).toContain('英語で表示しています');
      expect(elements(text, 'div')).toContainEqual({ class: 'blocks', lang: 'en', dir: 'ltr' });
      expect([canonicalOf(text), alternatesOf(text)]).toEqual([`${server.origin}/en/company`, {}]);
    });

    it("only the visitor's texts are sent", async () => {
      const textsUrl = textsUrlOf((await get('/de')).text);
      const { text } = await get(textsUrl);
      expect([text.includes('Zum Inhalt springen'), text.includes('Skip to content')]).toEqual([true, false]);
    });
  });

  describe('navigation', () => {
    type Item = { title: string; url?: string };
    const topItems = async (path: string) =>
      ((await get(path)).json() as { headerNavigation: { topItems: Item[] } }).headerNavigation.topItems;

    it('comes from the API in a language, without drafts or hidden items', async () => {
      expect(await topItems('/api/site-navigation/public/main?lang=de')).toContainEqual(
        expect.objectContaining({ url: '/de/unternehmen', unlocalizedUrl: '/unternehmen' }),
      );
      expect((await get('/api/site-navigation/public/main?lang=en&stage=DRAFT')).text).not.toMatch(
        /outlook|suppliers/i,
      );
      expect((await get('/api/site-navigation/editor/main?lang=en&stage=DRAFT')).status).toBe(401);
      expect((await get('/api/site-navigation/public/none')).status).toBe(404);
    });

    it('shows the next release to an editor, privately, until they leave it', async () => {
      const client = await unlockedEditor(server);
      expect((await client.send('/en?nextRelease=1')).headers['set-cookie']?.[0]).toMatch(/SameSite=Lax/);
      const next = await client.send('/en');
      expect(next.headers['cache-control']).toBe('private, no-store');
      expect([/Suppliers/.test(next.text), /Outlook 2030/.test(next.text)]).toEqual([true, false]);
      await client.send('/en?nextRelease=false');
      expect((await client.send('/en')).text).not.toContain('Suppliers');
    });
  });

  describe('files and pictures', () => {
    it('a file opens in its language, or is saved', async () => {
      const [english, german, saved] = await Promise.all(
        ['', '?l=de', '?l=ja&dl=true'].map((query) => get(`/file/cs-200-brochure${query}`)),
      );
      expect([english!.text.slice(0, 5), english!.headers['content-type']]).toEqual(['%PDF-', 'application/pdf']);
      expect(german!.bytes.equals(english!.bytes)).toBe(false);
      expect(saved!.bytes.equals(english!.bytes)).toBe(true);
      expect([english, saved].map((reply) => reply!.headers['content-disposition']?.split(';')[0])).toEqual([
        'inline',
        'attachment',
      ]);
      expect((await get('/file/none')).status).toBe(404);
    });

    it('a picture comes in the width that its srcset promises', async () => {
      const hero = elements((await get('/en')).text, 'img').find((image) => image.class === 'hero__image')!;
      const [address, width] = hero.srcset!.split(', ')[0]!.split(' ');
      expect(await sharp((await get(address!)).bytes).metadata()).toMatchObject({
        format: 'webp',
        width: Number.parseInt(width!),
      });
    });
  });

  describe('protected pages', () => {
    const PAGE = '/en/productronica/internal';

    it('open to the visitor who knows the password, and to no one after them', async () => {
      const insider = server.client();
      const opened = await insider.follow(PAGE, { form: { password: 'fair-demo' } });
      expect([headingOf(opened.text), opened.headers['cache-control']]).toEqual([
        'Stand team briefing',
        'private, no-store',
      ]);
      const picture = elements(opened.text, 'img').find((image) => image.class === 'hero__image')!.src!;
      expect(opened.text).not.toContain('fair-internal');

      for (const path of [picture, '/file/fair-price-list']) {
        const reply = await insider.send(path);
        expect([reply.status, reply.headers['cache-control']]).toEqual([200, 'private, no-store']);
        expect((await get(path)).status).toBe(404);
      }
      expect((await insider.send(`${PAGE}.data`)).text).toContain('Stand team');
      for (const path of [PAGE, `${PAGE}.data`, '/api/site-navigation/public/productronica', '/sitemap.xml']) {
        expect((await get(path)).text).not.toMatch(/Stand team|k7Qm2x/);
      }
      expect((await insider.send('/en/wirepro-expo-2024/k7Qm2xVd9RtL4pWz')).text).toContain('type="password"');
    });

    it('ask for a password, refuse a cross-site post, and limit wrong guesses', async () => {
      const post = (password: string, headers = {}) =>
        server.client().send('/en/wirepro-expo-2024/k7Qm2xVd9RtL4pWz', { form: { password }, headers });
      expect((await post('')).text).toContain('Please enter a password');
      expect((await post('expo-demo', { origin: 'https://evil.test' })).status).toBe(403);
      for (let guess = 0; guess < 10; guess++) expect((await post('wrong')).status).toBe(401);
      expect((await post('expo-demo')).status).toBe(429);
    });

    it('behind a role open only to those who have it', async () => {
      const address = on('brands.localhost', '/en/veldara');
      expect((await get(address)).status).toBe(302);
      expect((await signIn(server.client(), 'customer@example.com', address)).status).toBe(403);
      const opened = await signIn(server.client(), 'employee@example.net', address);
      expect([opened.status, opened.url]).toEqual([200, address]);
    });
  });
});
