import { beforeAll, describe, expect, test } from 'vitest';
import type { ContentPort } from '~/domain/content/content-port';
import { EVERY_BLOCK, LINKS, paragraph } from './content/blocks';
import { comparable } from './content/comparable';
import { PAGES, pageText, publishedPage, story } from './content/pages';
import { country, file, item, many, navigation, SNAPSHOT } from './content/snapshot';
import { contentSources } from './content/sources';

const sources = contentSources();

// Hygraph's answers are the same in the run on PostgreSQL.
const wanted = Object.entries(sources).filter(([name]) => name !== 'Hygraph' || !process.env.TEST_DATABASE_URL);

describe.each(wanted)('long lists from %s', (_name, open) => {
  const letter = (index: number) => String.fromCharCode(65 + (index % 26));
  const countries = many(250, (index) => country(letter(Math.floor(index / 26)) + letter(index), index));
  const files = many(120, (index) => file(`operating-instructions-for-the-cut-and-strip-machine-${index}`, 'en'));
  const slugs = files.map(({ slug }) => slug);
  const nested = [
    { ...EVERY_BLOCK.table, rows: many(200, (index) => [String(index), '']) },
    { ...EVERY_BLOCK.callToAction, links: many(101, (index) => ({ ...LINKS[3]!, text: String(index) })) },
    { ...EVERY_BLOCK.teaserGrid, teasers: many(101, (index) => ({ title: String(index) })) },
    { ...EVERY_BLOCK.keyFigures, figures: many(101, (index) => ({ value: String(index), label: 'Label' })) },
    { ...EVERY_BLOCK.accordion, items: many(101, (index) => ({ title: String(index), body: [paragraph('Text')] })) },
    { ...EVERY_BLOCK.downloads, fileSlugs: slugs },
  ];
  const blocks = [...nested, ...many(100, () => EVERY_BLOCK.latestStories), ...nested].map((block, index) => ({
    ...block,
    id: `block-${index}`,
  }));
  const wide = navigation(
    'Wide',
    many(110, (index) =>
      item(
        `Item ${index}`,
        many(index === 105 ? 101 : 1, (inner) => item(`Inner ${inner}`)),
      ),
    ),
  );
  const stories = many(205, (index) => story(`story-${index}`, `${2300 - index}-01-01T00:00:00.000Z`));
  const pages = [
    ...PAGES.slice(0, 4),
    ...stories,
    ...many(130, (index) => publishedPage(`page-${index}`, { en: pageText('page', index === 0 ? blocks : []) })),
  ];

  let content: ContentPort;
  beforeAll(async () => {
    content = await open({
      ...SNAPSHOT,
      system: { ...SNAPSHOT.system, countries },
      pages,
      files,
      navigations: { ...SNAPSHOT.navigations, main: { en: wide } },
    });
  });

  test('countries', async () => expect((await content.systemData()).countries).toEqual(countries));
  test('pages', async () => {
    const ids = (await content.pages('PUBLISHED')).map(({ id }) => id);
    expect(ids.toSorted()).toEqual(pages.map(({ draft }) => draft.facts.id).toSorted());
  });
  test('blocks, and the lists within them', async () => {
    expect(comparable(await content.blocks('page-0', 'en', 'PUBLISHED'))).toEqual(comparable(blocks));
  });
  test('navigation items at each level', async () => {
    expect(comparable(await content.navigation('main', 'en', 'PUBLISHED'))).toEqual(comparable(wide));
  });
  test('files', async () => {
    expect(comparable(await content.files(slugs, 'en', 'PUBLISHED'))).toEqual(comparable(files));
  });
  test('related stories', async () => {
    expect(await content.relatedStoryIds('cs-200')).toEqual(stories.map(({ draft }) => draft.facts.id));
  });
});
