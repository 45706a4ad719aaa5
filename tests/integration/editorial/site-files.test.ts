import { describe, expect, it } from 'vitest';
import type { Actor } from '~/domain/access/actor';
import type { Values } from '~/domain/editorial/fields/editor-fields';
import { fail } from '~/domain/shared/result';
import { ABOUT, block, folderWith, page, type Files } from '../../adapters/site-folder/small-site';
import { PUBLISHER, UNCHANGED, valueOf, VISITOR, withBlocks, WRITER, writingDesk } from './writing-desk';

const AT_THE_FAIR: Actor = { ...PUBLISHER, name: 'Fay', siteIds: ['fair'] };
const AT_HOME: Actor = { ...PUBLISHER, name: 'Hal', siteIds: ['main'] };
const LIST = block('downloads', 'files: [prices]');
const prices = (more = ''): Files => ({
  'files.yaml': `- { slug: prices, file: media/prices.pdf, name: Prices${more} }\n`,
  'media/prices.pdf': '%PDF-1.4\n',
});
const WITHHELD = prices(', withheld: true');

const listing = (slug: string) => withBlocks({ type: 'downloads', id: 'a', fileSlugs: [slug] });
const linking = (link: Values) =>
  withBlocks({ type: 'hero', id: 'a', layout: 'cover', title: 'Booth', links: [{ ...link, text: 'Paper' }] });

async function twoSites(files: Files = {}) {
  const desk = await writingDesk({
    'sites.yaml': '- { id: main, name: Works }\n- { id: fair, name: Fair, slug: fair }\n',
    'navigation/fair.yaml': 'header:\n  home: page-fair\n  items:\n    - { title: Booth, link: page:page-fair }\n',
    'pages/fair/page-fair/page.yaml': 'type: home\n',
    'pages/fair/page-fair/en.md': '---\ntitle: Fair\n---\n',
    ...files,
  });
  return {
    ...desk,
    /** Resolves with the complaints. */
    write: async (actor: Actor, change: Parameters<typeof desk.type>[1]) =>
      Object.values(
        valueOf(await desk.type(actor === AT_THE_FAIR ? 'page-fair' : 'page-about', change, 'en', actor)).complaints,
      ),
    async fetches(staff: Actor | undefined, slug = 'prices') {
      const visitor = { ...VISITOR, isEditor: staff !== undefined, staff };
      return (await desk.ports.pageFiles.download(slug, 'en', await desk.visit(), visitor)) !== undefined;
    },
    async add(actor: Actor, name: string) {
      const { url } = await desk.upload(name, `%PDF-1.7 ${name}`);
      return valueOf(await desk.editing.media.offer(actor, url, 'en'));
    },
  };
}

describe('someone limited to a site', () => {
  it.each<[string, Files]>([
    ['that is withheld', WITHHELD],
    ["of another site's draft", { ...prices(), 'pages/main/page-about/en.draft.md': page('about', LIST) }],
    [
      "of another site's password page",
      { ...prices(), [ABOUT]: page('about', LIST), 'pages/main/page-about/page.yaml': 'protection: password' },
    ],
    [
      'of a coming news item',
      { ...prices(), 'news.yaml': '- { id: n, date: 2027-01-01, title: New, text: Soon, link: /file/prices }\n' },
    ],
  ])('neither reads nor opens a file %s by naming it', async (_case, files) => {
    const desk = await twoSites(files);
    for (const change of [
      listing('prices'),
      linking({ kind: 'path', path: '/file/prices' }),
      linking({ kind: 'external', url: 'https://works.example/file/prices' }),
      withBlocks({ type: 'form', id: 'a', form: 'whitepaper', fileSlug: 'prices' }),
    ]) {
      const complaints = await desk.write(AT_THE_FAIR, change);
      expect([await desk.fetches(AT_THE_FAIR), complaints]).toEqual([false, ['unknown']]);
    }
    const inMenu = (copy: Values) =>
      JSON.parse(JSON.stringify(copy).replace(/"link":{.*?}/, '"link":{"kind":"path","path":"/file/prices"}'));
    expect(await desk.keep('navigation', 'fair', inMenu, 'en', AT_THE_FAIR)).toEqual(
      fail({ complaints: { 'header.topItems.0.link': 'unknown' } }),
    );
    expect([await desk.fetches(undefined), await desk.fetches(PUBLISHER)]).toEqual([false, true]);
  });

  it("lists a public story's file, and links another host's", async () => {
    const desk = await twoSites({
      ...prices(),
      'news.yaml': '- { id: n, date: 2026-01-01, title: New, text: Out, link: /file/prices }\n',
    });
    expect(await desk.write(AT_THE_FAIR, listing('prices'))).toEqual([]);
    expect(await desk.write(AT_THE_FAIR, linking({ kind: 'external', url: 'https://x.example/file/7' }))).toEqual([]);
  });

  it('has a file that they added, and that their site dropped, also after an export and an import', async () => {
    const desk = await twoSites(WITHHELD);
    const own = await desk.add(AT_THE_FAIR, 'booth.pdf');
    await desk.type('page-fair', listing('prices'));
    expect(await desk.write(AT_THE_FAIR, withBlocks())).toEqual([]);
    expect(await desk.roundTrip()).toEqual(UNCHANGED);
    const folder = folderWith();
    await desk.ports.siteTransfer.export(folder);
    expect((await desk.importSite(folder)).errors).toEqual([]);

    for (const slug of [own, 'prices']) {
      expect(await desk.write(AT_HOME, listing(slug))).toEqual(['unknown']);
      expect([await desk.fetches(AT_HOME, slug), await desk.fetches(AT_THE_FAIR, slug)]).toEqual([false, true]);
      expect(await desk.write(AT_THE_FAIR, listing(slug))).toEqual([]);
    }
  });

  it("goes on editing a block in which a colleague put another site's file", async () => {
    const desk = await twoSites({ ...prices(), 'pages/main/page-about/en.draft.md': page('about', LIST) });
    await desk.type('page-fair', listing('prices'));
    const titled = withBlocks({ type: 'downloads', id: 'a', title: 'Papers', fileSlugs: ['prices'] });
    expect(await desk.write(AT_THE_FAIR, titled)).toEqual([]);
  });

  it('does not come by a file through a link that was there before it', async () => {
    const desk = await twoSites();
    await desk.write(AT_THE_FAIR, linking({ kind: 'external', url: 'https://works.example/file/merger' }));
    const slug = await desk.add(WRITER, 'merger.pdf');
    await desk.type('page-about', listing(slug));
    await desk.type('page-about', withBlocks());
    expect(await desk.fetches(AT_THE_FAIR, slug)).toBe(false);
  });

  it("gets a download of their own for a file that another site's has too", async () => {
    const desk = await twoSites();
    expect([await desk.add(AT_HOME, 'plan.pdf'), await desk.add(AT_THE_FAIR, 'plan.pdf')]).toEqual(['plan', 'plan-2']);
    expect(await desk.add(AT_THE_FAIR, 'plan.pdf')).toBe('plan-2');
  });

  it("keeps the main site's list of downloads without another site's closed ones", async () => {
    const desk = await twoSites(prices());
    const key = await desk.add(AT_THE_FAIR, 'booth.pdf');
    valueOf(await desk.keep('file', 'prices', (copy) => ({ ...copy, withheld: true }), 'en', AT_HOME));
    const files = desk.editing.records('file');
    expect(valueOf(await files.list(AT_HOME, 'en'))).toMatchObject([{ key: 'prices' }]);
    expect([
      await files.open(AT_HOME, { key, language: 'en' }),
      await desk.keep('file', key, (copy) => ({ ...copy, withheld: false }), 'en', AT_HOME),
      await files.remove!(AT_HOME, key, ''),
    ]).toEqual([fail('notFound'), fail('notFound'), fail('notFound')]);
  });
});
