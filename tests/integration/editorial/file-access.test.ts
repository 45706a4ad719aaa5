import { describe, expect, it, onTestFinished } from 'vitest';
import { granted, OPERATOR } from '~/domain/access/actor';
import type { Visitor } from '~/domain/access/visitor';
import { HOUR } from '~/domain/shared/clock';
import { ABOUT, block, folderWith, page, siteWith, type Files } from '../../adapters/site-folder/small-site';
import { openTestInstallation } from '../../support/test-installation';
import { deskWith } from './desk';

const ABOUT_DRAFT = 'pages/main/page-about/en.draft.md';
const LIST = block('downloads', 'files: [prices]');
const FORM = block('form', 'form: whitepaper\nfile: prices');
const stranger: Visitor = {
  address: '192.0.2.1',
  isEditor: false,
  user: async () => undefined,
  cookie: () => undefined,
};

const FILES = {
  'files.yaml': '- { slug: prices, file: media/prices.pdf, name: Prices }\n',
  'media/prices.pdf': '%PDF-1.4\n',
  'media/plan.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>',
};

async function deskOffering(pages: Files) {
  const desk = await deskWith({ ...FILES, ...pages });
  const addressOf = async (name: keyof typeof FILES) => {
    const prepared = await desk.ports.mediaLibrary.prepare(name.slice('media/'.length), Buffer.from(FILES[name]));
    return prepared.ok ? prepared.value.file.url : '';
  };
  const { pageFiles, whitepapers } = desk.ports;
  return {
    ...desk,
    reimport: async (next: Files, prune = false) =>
      expect(
        granted(
          await desk.ports.siteTransfer.import(OPERATOR, siteWith({ ...FILES, ...next }), {
            dryRun: false,
            force: true,
            prune,
          }),
        ).errors,
      ).toEqual([]),
    /** Whether a stranger gets the file and the picture by the library's own addresses. */
    fetches: async (isPublicMedia = desk.ports.isPublicMedia) => [
      await isPublicMedia(await addressOf('media/prices.pdf')),
      await isPublicMedia(await addressOf('media/plan.svg')),
    ],
    downloads: async (visitor = stranger) =>
      (await pageFiles.download('prices', 'en', await desk.visit(), visitor)) !== undefined,
    requests: async () => (await whitepapers.offered('prices', await desk.visit(), stranger)) !== undefined,
  };
}

it("keeps a file in a published page's draft for editors, until it is published and after going back", async () => {
  const desk = await deskOffering({ [ABOUT_DRAFT]: page('about', LIST) });
  expect([await desk.downloads(), await desk.requests()]).toEqual([false, false]);
  expect(await desk.downloads({ ...stranger, isEditor: true })).toBe(true);

  const review = await desk.review('publish', 'page-about', 'en');
  expect(review.brokenLinks).toEqual([]);
  await review.confirm();
  expect(await desk.downloads()).toBe(true);

  await desk.act('rollback', 'page-about', 'en');
  expect(await desk.downloads()).toBe(false);
});

it.each<[string, Files]>([
  ['a protected page', { 'pages/main/page-about/page.yaml': 'protection: password', [ABOUT]: page('about', FORM) }],
  ['an unpublished page', { 'pages/main/page-plan/en.draft.md': page('plan', FORM) }],
  ["a published page's draft", { [ABOUT_DRAFT]: page('about', FORM) }],
])('gives a stranger the whitepaper of %s by neither way', async (_case, pages) => {
  const desk = await deskOffering(pages);
  expect([await desk.downloads(), await desk.requests()]).toEqual([false, false]);
});

it('leaves a public file open until the draft that puts a form before it is published', async () => {
  const desk = await deskOffering({ [ABOUT]: page('about', LIST), [ABOUT_DRAFT]: page('about', FORM) });
  expect(await desk.downloads()).toBe(true);
  await desk.act('publish', 'page-about', 'en');
  expect([await desk.downloads(), await desk.requests()]).toEqual([false, true]);
});

it('leaves a file that the navigation links to open, whatever a draft lists', async () => {
  const desk = await deskOffering({
    'navigation/main.yaml': 'header:\n  home: page-home\n  items:\n    - { title: Prices, link: /file/prices }\n',
    [ABOUT_DRAFT]: page('about', LIST),
  });
  expect(await desk.downloads()).toBe(true);
});

const PICTURE = '![The plan](media/plan.svg)\n\n';
const DEALERS = 'pages/main/page-dealers';
const dealers = (body: string, more: Files = {}): Files => ({ [`${DEALERS}/en.md`]: page('dealers', body), ...more });
const LOCKED = { [`${DEALERS}/page.yaml`]: 'protection: password' };

describe('what a password page offered', () => {
  const SHUT = [false, false, false, false];
  const ways = async (desk: Awaited<ReturnType<typeof deskOffering>>) => [
    await desk.downloads(),
    await desk.requests(),
    ...(await desk.fetches()),
  ];

  it.each<[string, Files, boolean]>([
    ['stops listing it', dealers('Gone.', LOCKED), false],
    ['stops listing it and opens', dealers('Gone.'), false],
    ['leaves the folder', {}, false],
    ['is deleted', {}, true],
  ])('stays guarded when the page %s, and at the import after that', async (_case, next, prune) => {
    const desk = await deskOffering(dealers(PICTURE + LIST, LOCKED));
    expect(await ways(desk)).toEqual(SHUT);
    for (const _round of [1, 2]) {
      await desk.reimport(next, prune);
      expect(await ways(desk)).toEqual(SHUT);
    }
    expect(await desk.downloads({ ...stranger, isEditor: true })).toBe(true);
  });

  it('stays guarded when a publication drops it, and when the export is served from an empty database and the same file store', async () => {
    const desk = await deskOffering(
      dealers(PICTURE + LIST, { ...LOCKED, [`${DEALERS}/en.draft.md`]: page('dealers') }),
    );
    await desk.act('publish', 'page-dealers', 'en');
    expect(await ways(desk)).toEqual(SHUT);

    const exported = folderWith();
    await desk.ports.siteTransfer.export(exported);
    const { get, close } = await openTestInstallation({ overrides: { fileStore: desk.ports.fileStore } });
    onTestFinished(close);
    expect((await get('siteTransfer').seed(exported)).errors).toEqual([]);
    expect(await get('pageFiles').download('prices', 'en', await desk.visit(), stranger)).toBeUndefined();
    expect(await get('whitepapers').offered('prices', await desk.visit(), stranger)).toBeUndefined();
    expect(await desk.fetches(get('isPublicMedia'))).toEqual([false, false]);
  });

  it('opens when a public page shows it, or its author releases it', async () => {
    const desk = await deskOffering(dealers(PICTURE + LIST, LOCKED));
    await desk.reimport({}, true);
    await desk.reimport({
      'files.yaml': '- { slug: prices, file: media/prices.pdf, name: Prices, withheld: false }\n',
      [ABOUT]: page('about', PICTURE),
    });
    expect(await ways(desk)).toEqual([true, true, true, true]);
  });

  it('closes, pictures too, when a public page gets a password', async () => {
    const desk = await deskOffering(dealers(PICTURE + LIST));
    expect(await ways(desk)).toEqual([true, true, true, true]);
    await desk.reimport(dealers(PICTURE + LIST, LOCKED));
    expect(await ways(desk)).toEqual(SHUT);
  });

  it('leaves a picture open that a product shows too', async () => {
    const desk = await deskOffering({
      ...dealers(PICTURE, LOCKED),
      'catalogue/products.csv': 'Name,Classification,Images\nCut 1,Cutting,../media/plan.svg\n',
    });
    expect((await desk.fetches())[1]).toBe(true);
  });
});

it('keeps a whitepaper back when its form goes, and a public file open when its list does', async () => {
  for (const [offer, isOpen] of [
    [FORM, false],
    [LIST, true],
  ] as const) {
    const desk = await deskOffering({ [ABOUT]: page('about', offer) });
    await desk.reimport({});
    expect([await desk.downloads(), await desk.requests()]).toEqual([isOpen, isOpen]);
  }
});

// The desk's clock stands at 10:00 on 2 March in Zurich.
it.each([
  ['2026-03-02T13:00+01:00', 3],
  ['2026-03-03', 14],
])('a release dated %s is not public, nor are its files or its news, for %d more hours', async (date, hours) => {
  const desk = await deskOffering({
    'releases/results/page.yaml': `date: ${date}`,
    'releases/results/en.md': page('results', PICTURE + LIST),
    'news.yaml': `- { id: results, date: "${date}", title: Results, text: Good }\n`,
  });
  const { content, embargoedContent, contentEvents } = desk.ports;
  async function seen() {
    if (embargoedContent.hasLapsed()) await contentEvents.raise({ scopes: ['content'] });
    const { items } = await content.newsFeed('en');
    return [
      'en' in (await desk.liveTitles('results')),
      items.length > 0,
      await desk.downloads(),
      ...(await desk.fetches()),
    ];
  }
  desk.clock.advance(hours * HOUR - 1);
  expect(await seen()).toEqual([false, false, false, false, false]);
  desk.clock.advance(1);
  expect(await seen()).toEqual([true, true, true, true, true]);
});

const news = (date: string): Files => ({
  'news.yaml': `- { id: results, date: "${date}", title: Results, text: Good, link: /file/prices }\n`,
});

describe('a file that a news item links', () => {
  it.each<[string, Files]>([
    ['nothing else', {}],
    ['a password page', dealers(LIST, LOCKED)],
    [
      'a release',
      { 'releases/results/page.yaml': 'date: 2026-03-03', 'releases/results/en.md': page('results', LIST) },
    ],
  ])("opens at the item's date and no sooner, when %s offers it", async (_case, pages) => {
    const desk = await deskOffering({ ...pages, ...news('2026-03-03') });
    await desk.reimport({ ...pages, ...news('2026-03-03') });
    async function seen() {
      if (desk.ports.embargoedContent.hasLapsed()) await desk.ports.contentEvents.raise({ scopes: ['content'] });
      return [await desk.downloads(), (await desk.fetches())[0]];
    }
    expect(await desk.downloads({ ...stranger, isEditor: true })).toBe(true);
    desk.clock.advance(14 * HOUR - 1);
    expect(await seen()).toEqual([false, false]);
    desk.clock.advance(1);
    expect(await seen()).toEqual([true, true]);
  });

  it.each([
    ['2026-03-03', false],
    ['2026-03-01', true],
  ])('stays as it was when the item of %s is deleted', async (date, isOpen) => {
    const desk = await deskOffering(news(date));
    await desk.reimport({}, true);
    expect(await desk.downloads()).toBe(isOpen);
  });

  it("keeps its author's own guard after the date, and through a publication", async () => {
    const desk = await deskOffering({
      ...dealers(LIST, LOCKED),
      ...news('2026-03-01'),
      [ABOUT_DRAFT]: page('about', 'New.'),
      'files.yaml': '- { slug: prices, file: media/prices.pdf, name: Prices, protectedBy: page-dealers }\n',
    });
    await desk.act('publish', 'page-about', 'en');
    expect(await desk.downloads()).toBe(false);
  });
});

const PRICES_ITEM = '{ title: Prices, link: /file/prices }';
const BENEATH = `sections: [{ items: [${PRICES_ITEM}] }]`;

it.each([
  ['{ title: Prices, link: /file/prices, hidden: true }', false],
  [`{ title: More, hidden: true, ${BENEATH} }`, false],
  [`{ link: "page:page-about", hideSubItems: true, ${BENEATH} }`, false],
  [`{ link: "page:page-dealers", ${BENEATH} }`, false],
  [`{ title: More, sections: [{ items: [{ title: Old, hidden: true, items: [${PRICES_ITEM}] }] }] }`, false],
  [`{ link: "page:page-about", ${BENEATH} }`, true],
])("whether the navigation item %s opens a password page's file: %s", async (item, isOpen) => {
  const desk = await deskOffering({
    ...dealers(LIST, LOCKED),
    'navigation/main.yaml': `header:\n  home: page-home\n  items:\n    - ${item}\n`,
  });
  expect([await desk.downloads(), (await desk.fetches())[0]]).toEqual([isOpen, isOpen]);
});

it.each([true, false])('keeps a guarded file closed under a new slug (pruning: %s)', async (prune) => {
  const desk = await deskOffering({
    ...dealers(block('downloads', 'files: [old-prices]'), LOCKED),
    'files.yaml': '- { slug: old-prices, file: media/prices.pdf, name: Prices }\n',
  });
  for (const _round of [1, 2]) {
    await desk.reimport(dealers('Gone.', LOCKED), prune);
    expect([await desk.downloads(), (await desk.fetches())[0]]).toEqual([false, false]);
  }
  expect(await desk.downloads({ ...stranger, isEditor: true })).toBe(true);
});

describe('a link by full address', () => {
  const LINK = '[Prices](https://works.example/file/prices?dl=true)';

  it('guards the file by its password page, at every import', async () => {
    const desk = await deskOffering(dealers(LINK, LOCKED));
    await desk.reimport(dealers(LINK, LOCKED));
    const [file] = await desk.ports.content.files(['prices'], 'en', 'PUBLISHED');
    expect([await desk.downloads(), file?.protectedBy, file?.withheld]).toEqual([false, 'page-dealers', undefined]);
  });

  it('opens no guarded or withheld file, since the host may be another site', async () => {
    const desk = await deskOffering({ ...dealers(LIST, LOCKED), [ABOUT]: page('about', LINK) });
    expect(await desk.downloads()).toBe(false);
    for (const _round of [1, 2]) {
      await desk.reimport({ [ABOUT]: page('about', LINK) }, true);
      expect(await desk.downloads()).toBe(false);
    }
  });

  it('offers the file once its draft is published', async () => {
    const desk = await deskOffering({ [ABOUT_DRAFT]: page('about', LINK) });
    await desk.act('publish', 'page-about', 'en');
    expect(await desk.downloads()).toBe(true);
  });
});
