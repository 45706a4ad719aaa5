import { describe, expect, it } from 'vitest';
import { EDITOR } from '~/domain/access/actor';
import { fail } from '~/domain/shared/result';
import { ABOUT, block, page, siteWith } from '../../adapters/site-folder/small-site';
import { translated } from '../../support/xliff';
import { deskWith } from './desk';

const about = (file: string) => `pages/main/page-about/${file}`;
const EDITED = {
  [about('en.draft.md')]: page('about', '', 'Edited'),
  [about('de.draft.md')]: page('ueber-uns', '', 'Über uns'),
  [about('page.draft.yaml')]: 'theme: Dark\n',
};
const CHILD = {
  'pages/main/page-team/page.yaml': 'parent: page-about\n',
  'pages/main/page-team/en.md': page('team', '', 'Team'),
};

describe('publishing', () => {
  it('keeps pending source edits and shared facts back when a translation goes live', async () => {
    const desk = await deskWith(EDITED);
    await desk.act('publish', 'page-about', 'de');
    expect(await desk.liveTitles('page-about')).toEqual({ en: 'A page', de: 'Über uns' });
    expect((await desk.visit()).tree.byId('page-about')?.theme).toBe('Default');
    expect(await desk.ports.publicationStatus!.languages('page-about')).toMatchObject([
      { language: 'en', state: 'changed', isSource: true },
      { language: 'de', state: 'published', isSource: false },
    ]);

    const review = await desk.review('publish', 'page-about', 'en');
    expect(review.changesSharedFacts).toBe(true);
    await review.confirm();
    expect((await desk.visit()).tree.byId('page-about')?.theme).toBe('Dark');
    expect(await desk.ports.publicationStatus!.changedPageIds()).toEqual([]);
  });

  it("refuses a translation whose gaps show the source's draft, unless that goes live too", async () => {
    const desk = await deskWith({
      [about('page.yaml')]: 'targetLanguages: [de]\n',
      [about('en.draft.md')]: page('about', 'Under embargo'),
    });
    const sent = await desk.ports.exportTranslations(EDITOR, { version: '1.2', pageIds: ['page-about'] });
    const exported = Buffer.from(sent.ok ? sent.value.files[0]!.bytes : []).toString();
    const receive = (embargo: string) => {
      const bytes = Buffer.from(translated(exported, (source) => source.replace('Under embargo', embargo)));
      return desk.ports.importTranslations(EDITOR, { files: [{ name: 'de.xlf', bytes }], dryRun: false });
    };

    await receive('');
    await expect(desk.review('publish', 'page-about', 'de')).rejects.toThrow('unpublished-source');
    expect((await desk.review('publish', 'page-about', 'en', 'de')).outcomes).toHaveLength(2);
    await receive('Mit Sperrfrist');
    expect(await desk.act('publish', 'page-about', 'de')).toMatchObject({ ok: true });
  });

  it('marks a page whose shared facts alone have changed', async () => {
    const desk = await deskWith({ [about('page.draft.yaml')]: 'theme: Dark\n' });
    expect(await desk.ports.publicationStatus!.changedPageIds()).toEqual(['page-about']);
  });

  it('raises one event, which outdates every page if this one is in a menu', async () => {
    const desk = await deskWith({ ...EDITED, ...CHILD });
    await desk.act('publish', 'page-about', 'en', 'de');
    expect(desk.events).toEqual([{ scopes: ['content'], tags: ['content'] }]);
  });

  it('refuses a draft that changed after its review', async () => {
    const desk = await deskWith(EDITED);
    const review = await desk.review('publish', 'page-about', 'en');
    await desk.editDraft('page-about', 'en', { title: 'Slipped in' });
    expect(await review.confirm()).toEqual(fail('changed-since-review'));
    expect(await desk.liveTitles('page-about')).toEqual({ en: 'A page' });
  });

  it('refuses an address that a published page still has, and the removal of the home page', async () => {
    const desk = await deskWith({
      [about('en.draft.md')]: page('company'),
      'pages/main/page-new/en.draft.md': page('about'),
    });
    await expect(desk.review('publish', 'page-new', 'en')).rejects.toThrow('address-taken');
    await expect(desk.review('unpublish', 'page-home', 'en')).rejects.toThrow('home-page');
  });

  it('makes the next import notice the change', async () => {
    const desk = await deskWith(EDITED);
    await desk.act('publish', 'page-about', 'de');
    expect((await desk.importSite()).errors).toMatchObject([
      { cause: expect.stringContaining('changed in the store') },
    ]);
  });

  it('shows every kind of broken link, and no sound one', async () => {
    const sound = ['page:page-home', 'page:page-about', '/about', '/old', '/search', '#top', 'https://example.com/x'];
    const broken = ['page:page-new', '/nowhere', '/stories/gone', 'product:cs-0'];
    const desk = await deskWith({
      'redirects.yaml': '- { from: /old, to: "page:page-about" }\n',
      'pages/main/page-new/en.draft.md': page('new'),
      [about('en.draft.md')]: page('about', [...sound, ...broken].map((to) => `[link](${to})`).join(' ')),
    });
    const { brokenLinks } = await desk.review('publish', 'page-about', 'en');
    expect(brokenLinks.map(({ target }) => target)).toEqual(['page-new', '/nowhere', '/stories/gone', 'cs-0']);
  });
});

describe('a changed slug', () => {
  const RENAMED = { ...CHILD, [about('en.draft.md')]: page('company') };

  it('leaves redirects for the page and its children, which going back turns round', async () => {
    const desk = await deskWith(RENAMED);
    const redirected = async (pathname: string) => {
      const visit = { ...(await desk.visit()), segments: pathname.split('/').slice(2) };
      return (await desk.ports.reception.storedRedirect(visit, new URL(pathname, 'http://localhost')))?.to;
    };

    await desk.act('publish', 'page-about', 'en');
    expect(await redirected('/en/about')).toBe('/en/company');
    expect(await redirected('/en/about/team')).toBe('/en/company/team');

    await desk.act('rollback', 'page-about', 'en');
    expect(await redirected('/en/company/team')).toBe('/en/about/team');
    expect((await desk.ports.contentStore.read()).redirects.map(({ previousUrl }) => previousUrl)).toEqual([
      '/company',
      '/company/team',
    ]);
  });
});

describe('unpublishing', () => {
  it('takes one language off and leaves the others', async () => {
    const desk = await deskWith({ [about('de.md')]: page('ueber-uns') });
    const review = await desk.review('unpublish', 'page-about', 'de');
    expect(review.outcomes).toEqual([{ language: 'de', shown: { language: 'en', title: 'A page' } }]);
    await review.confirm();
    expect(await desk.liveTitles('page-about')).toEqual({ en: 'A page' });
  });

  it('warns of the pages that go with it or link to it, and closes the files that only it listed', async () => {
    const desk = await deskWith({
      ...CHILD,
      'files.yaml': '- { slug: prices, file: media/prices.pdf, name: Prices }\n',
      'media/prices.pdf': '%PDF-1.4\n',
      [ABOUT]: page('about', block('downloads', 'files: [prices]')),
      'pages/main/page-jobs/en.md': page('jobs', '[Our team](page:page-team)', 'Jobs'),
    });
    const review = await desk.review('unpublish', 'page-about', 'en');
    expect(review).toMatchObject({ hiddenPages: ['Team'], linkingPages: ['Jobs'] });
    await review.confirm();
    expect(await desk.liveTitles('page-team')).toEqual({});
    expect(await desk.ports.content.files(['prices'], 'en', 'PUBLISHED')).toMatchObject([
      { protectedBy: 'page-about' },
    ]);
  });
});

describe('going back', () => {
  it('undoes one step at a time in one language, and keeps the draft', async () => {
    const desk = await deskWith(EDITED);
    await desk.act('publish', 'page-about', 'en', 'de');
    await desk.editDraft('page-about', 'en', { title: 'Third' });
    await desk.act('publish', 'page-about', 'en');

    await desk.act('rollback', 'page-about', 'en');
    expect(await desk.liveTitles('page-about')).toEqual({ en: 'Edited', de: 'Über uns' });
    await desk.act('rollback', 'page-about', 'en');
    expect(await desk.liveTitles('page-about')).toEqual({ en: 'A page', de: 'Über uns' });
    expect((await desk.visit()).tree.byId('page-about')?.theme).toBe('Default');
    await expect(desk.review('rollback', 'page-about', 'en')).rejects.toThrow('nothing-to-do');
    expect((await desk.ports.publishingStore.page('page-about'))?.draft.texts.en?.title).toBe('Third');
  });

  it('is not offered once an import has replaced the text', async () => {
    const desk = await deskWith(EDITED);
    await desk.act('publish', 'page-about', 'en');
    await desk.importSite(siteWith({ [ABOUT]: page('about', '', 'Imported') }), true);
    await expect(desk.review('rollback', 'page-about', 'en')).rejects.toThrow('nothing-to-do');
  });
});

it('a review names only languages that the site has, and knows that the stories stay without their page', async () => {
  const desk = await deskWith({
    'pages/main/page-stories/page.yaml': 'type: stories',
    'pages/main/page-stories/en.md': page('stories'),
    'pages/main/page-stories/ja.md': page('stories'),
  });
  const { outcomes } = await desk.review('unpublish', 'page-stories', 'en', 'ja');
  expect(outcomes).toEqual([{ language: 'en', showsBuiltInPage: true }]);
});
