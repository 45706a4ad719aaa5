import { expect, test } from 'vitest';
import { toBlock } from '~/adapters/graphql/content/to-block';
import type { Block } from '~/domain/content/blocks/blocks';
import { EVERY_BLOCK } from '../../contracts/content/blocks';
import { PAGES, pageDocument, pageText, publishedPage } from '../../contracts/content/pages';
import { file, SNAPSHOT } from '../../contracts/content/snapshot';
import { keyOf, reference } from '../../services/hygraph/store';
import { hygraphUnderMsw } from '../../services/hygraph/under-msw';
import { recordingLogger } from '../../support/fakes';

const { open } = hygraphUnderMsw();
const openWithBlocks = (...blocks: Block[]) =>
  open({ ...SNAPSHOT, pages: [...PAGES, publishedPage('page', { en: pageText('page', blocks) })] });

test('a block of an unknown type is logged and skipped', () => {
  const logger = recordingLogger();
  expect(toBlock({ __typename: 'KeyFigure', id: 'b1' }, logger)).toBeUndefined();
  expect(logger.lines).toEqual([
    { level: 'warn', message: 'Skipped an unknown block', details: { id: 'b1', type: 'KeyFigure' } },
  ]);
});

test('an unsafe address reaches no block', async () => {
  const unsafe = 'javascript:alert(1)';
  const links = [
    { kind: 'external', url: unsafe },
    { kind: 'path', path: `hard:${unsafe}` },
  ] as const;
  const { content, logger } = openWithBlocks(
    { ...EVERY_BLOCK.hero, image: { url: unsafe, alt: '' }, links },
    { ...EVERY_BLOCK.video, url: unsafe },
  );
  const blocks = await content.blocks('page', 'en', 'PUBLISHED');
  expect(blocks).toMatchObject([{ type: 'hero', title: 'Title' }]);
  expect(JSON.stringify(blocks)).not.toContain('javascript');
  expect(logger.lines).toHaveLength(4);
});

test('text stays when its image is not published', async () => {
  const { content, store } = openWithBlocks(EVERY_BLOCK.imageText);
  for (const entry of store.values()) if (entry.model === 'Asset') delete entry.stages.PUBLISHED;
  expect(await content.blocks('page', 'en', 'PUBLISHED')).toEqual([
    { type: 'richText', id: 'c', body: EVERY_BLOCK.imageText.body },
  ]);
});

test('images show in a project whose default locale is not English', async () => {
  const text = pageText('page', [EVERY_BLOCK.imageText]);
  const pages = [...PAGES, publishedPage('page', { de: text, fr: text })];
  const { content } = open({ ...SNAPSHOT, pages }, { fallbackLanguage: 'de' });
  for (const language of ['de', 'fr'] as const)
    expect(await content.blocks('page', language, 'PUBLISHED')).toMatchObject([
      { type: 'imageText', image: { alt: EVERY_BLOCK.imageText.image.alt } },
    ]);
});

test('the pages of an unpublished site are left out', async () => {
  const { content, store } = open(SNAPSHOT);
  delete store.get(keyOf('Site', 'main'))!.stages.PUBLISHED;
  expect(await content.pages('PUBLISHED')).toMatchObject([{ id: 'german-only' }]);
});

test('moving a draft beneath a parent does not move the published page', async () => {
  const texts = { en: pageText('moved') };
  const moved = {
    published: pageDocument('moved', texts),
    draft: pageDocument('moved', texts, { parentId: 'company' }),
  };
  const { content } = open({ ...SNAPSHOT, pages: [...PAGES, moved] });
  expect((await content.pages('PUBLISHED')).find(({ id }) => id === 'moved')).toHaveProperty('parentId', undefined);
});

test('a navigation item beneath itself ends there', async () => {
  const { content, store } = open(SNAPSHOT);
  for (const { model, id, stages } of store.values()) {
    if (model === 'NavigationItem') stages.PUBLISHED!.fields.items = [reference(model, id)];
  }
  const navigation = await content.navigation('main', 'en', 'PUBLISHED');
  expect(navigation?.header.topItems[0]?.sections[0]?.items).toMatchObject([{ title: 'First', items: [] }]);
});

test.each([
  'de-ch/über-uns',
  '/de-ch/über-uns/',
  '/de-CH/über-uns',
  '/de-ch/%C3%BCber-uns',
  '/de-ch/Über-uns',
  'de-CH/%C3%9Cber-Uns/',
])('a redirect stored as %s is found', async (previousUrl) => {
  const target = { kind: 'path', path: '/company' } as const;
  const { content } = open({ ...SNAPSHOT, redirects: [{ previousUrl, target }] });
  expect(await content.redirects(['/de-ch/über-uns'])).toEqual([{ previousUrl: '/de-ch/über-uns', target }]);
});

test('a file follows the pages that offer it, and closes when the last one stops', async () => {
  const list: Block = { type: 'downloads', id: 'list', fileSlugs: ['prices'] };
  const form: Block = { type: 'form', id: 'form', form: 'whitepaper', fileSlug: 'paper' };
  const dealers = publishedPage(
    'dealers',
    { en: pageText('dealers', [list, form]) },
    { protection: { kind: 'password' } },
  );
  const { content, store } = open({
    ...SNAPSHOT,
    pages: [...PAGES, dealers],
    files: [file('prices', 'en'), file('paper', 'en')],
  });
  const access = async () =>
    (await content.files(['prices', 'paper'], 'en', 'PUBLISHED')).map(({ protectedBy, gated, withheld }) => ({
      protectedBy,
      gated,
      withheld,
    }));
  expect(await access()).toEqual([
    { protectedBy: 'dealers', gated: false },
    { protectedBy: 'dealers', gated: true },
  ]);

  store.get(keyOf('Page', 'dealers'))!.stages.PUBLISHED!.fields.blocks = [];
  expect(await access()).toMatchObject([{ withheld: true }, { withheld: true }]);
  store.get(keyOf('DownloadFile', 'prices'))!.stages.PUBLISHED!.fields.public = true;
  expect(await access()).toEqual([{ gated: false }, { gated: false, withheld: true }]);
});

test("a language without an asset of its own gets the default locale's", async () => {
  const { content, store } = open(SNAPSHOT);
  for (const { model, stages } of store.values()) if (model === 'Asset') delete stages.PUBLISHED!.localizations!.de;
  expect(await content.files(['brochure'], 'de', 'PUBLISHED')).toMatchObject([
    { name: 'brochure in de', fileName: 'brochure-en.pdf' },
  ]);
});
