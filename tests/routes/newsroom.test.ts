import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { ShownNews } from '~/domain/newsroom/news-feed';
import { alternatesOf, canonicalOf, headingOf } from '../support/html';
import { MODES, startServer, type TestServer } from '../support/server';

const STORY = '/en/stories/a-cabinet-in-thirteen-hours';
const count = (text: string, part: string) => text.split(part).length - 1;

describe.each(MODES)('the newsroom, %s', (mode) => {
  let server: TestServer;
  beforeAll(async () => void (server = await startServer(mode)), 200_000);
  afterAll(() => server.stop());
  const get = (address: string) => server.client().send(address);

  it.each([
    ['/en/stories', 'Stories'],
    ['/ja-jp/stories', 'ストーリー'],
    ['/en/stories?page=2', 'Stories'],
    [STORY, 'A cabinet in thirteen hours'],
    ['/de/stories/contacts', 'Kontakte'],
    ['/en/stories/contacts/jonas-wyss', 'Jonas Wyss'],
    ['/de/media-releases', 'Medienmitteilungen'],
    ['/en/media-releases/annual-general-meeting-2026', 'Shareholders approve all proposals'],
  ])('%s is shared, and its own canonical', async (address, title) => {
    const { status, text, headers, url } = await get(address);
    expect([status, headingOf(text), canonicalOf(text)]).toEqual([200, title, url]);
    expect(headers['cache-control']).toContain('public');
  });

  it('answers 404 for what is unknown, a draft, or on another site', async () => {
    for (const address of [
      '/en/stories/unknown',
      '/en/stories?page=3',
      '/en/stories/contacts/nobody',
      '/en/media-releases/preliminary-figures-2026',
      '/en/productronica/stories',
      `http://events.localhost:${server.port}/en/stories`,
      `http://events.localhost:${server.port}/en/stories/feed.xml`,
    ]) {
      expect((await get(address)).status, address).toBe(404);
    }
  });

  it('pages and filters the stories', async () => {
    const cards = async (query: string) => count((await get(`/en/stories${query}`)).text, 'class="card__link"');
    expect([await cards(''), await cards('?page=2'), await cards('?category=unknown')]).toEqual([10, 4, 0]);
    const { text } = await get('/en/stories?category=customers');
    expect([text.includes('thirteen hours'), text.includes('Why pitch matters')]).toEqual([true, false]);
  });

  it('a story names its author and products, describes itself, and links to its translation', async () => {
    const { text } = await get(STORY);
    expect(text).toContain('href="/en/products/harness-production/marking/mk-30"');
    expect(text).toMatch(
      /"@type":"Article","headline":"A cabinet in thirteen hours".*"@type":"Person","name":"Jonas Wyss"/,
    );
    const german = alternatesOf(text).de!;
    expect(await get(STORY.replace('/en/', '/de/'))).toMatchObject({ status: 301, location: new URL(german).pathname });
  });

  it.each(['/en', '/en/products/wire-processing/cut-and-strip/cs-200'])('%s shows stories', async (address) => {
    expect((await get(address)).text).toContain(`href="${STORY}"`);
  });

  it('filters releases by year and ad hoc', async () => {
    const listed = async (query: string) => {
      const { text } = await get(`/en/media-releases${query}`);
      return { releases: count(text, 'class="releases__item"'), adhoc: count(text, 'badge--accent') };
    };
    const all = await listed('');
    expect(all).toEqual({ releases: 12, adhoc: 7 });
    expect(await listed('?adhoc=true')).toEqual({ releases: 7, adhoc: 7 });
    expect(await listed('?year=2024')).toEqual({ releases: 3, adhoc: 2 });
    expect(await listed('?year=soon')).toEqual(all);
  });

  it('has a feed of each, without the draft', async () => {
    const [stories, releases] = [await get('/en/stories/feed.xml'), await get('/de/media-releases/feed.xml')];
    expect(stories.headers['content-type']).toContain('application/atom+xml');
    expect([count(stories.text, '<entry'), count(releases.text, '<entry')]).toEqual([14, 12]);
    const id = /<entry.*?<id>(.*?)<\/id>/s.exec(stories.text)![1]!;
    expect((await get(id)).location).toBe(STORY);
  });

  it('gives the news ten at a time, newest first', async () => {
    const read = async (after = '') => (await get(`/api/news-feed?locale=de&after=${after}`)).json() as ShownNews;
    const first = await read();
    const second = await read(first.endCursor);
    const third = await read(second.endCursor);
    expect([first, second, third].map(({ items, hasNextPage }) => [items.length, hasNextPage])).toEqual([
      [10, true],
      [10, true],
      [5, false],
    ]);
    expect(first.items[0]).toMatchObject({
      title: 'Service über die Feiertage',
      link: { to: expect.stringMatching(/^\/de\//) },
    });
    expect((await read('unknown')).items).toEqual([]);
    expect((await get('/api/news-feed?site=unknown')).status).toBe(400);
  });
});
