import { expect, it } from 'vitest';
import type { ProductPort } from '~/domain/catalogue/product-port';
import type { ContentPort } from '~/domain/content/content-port';
import { listedStories } from '~/domain/newsroom/articles';
import { listReleases } from '~/domain/newsroom/releases';
import { createStories } from '~/domain/newsroom/stories';
import { recordingLogger } from '../../support/fakes';
import { page, visitAt } from '../../support/sample-network';

const story = (id: string, day: number, changes: object = {}) =>
  page(
    id,
    { en: id },
    {
      kind: 'story',
      publicationDate: `2026-01-${day}T12:00:00.000Z`,
      categorySlug: 'people',
      contactIds: [],
      productSlugs: ['press'],
      ...changes,
    },
  );
const release = (id: string, publicationDate: string, adhoc = false) =>
  page(id, { en: id }, { kind: 'mediaRelease', publicationDate, adhoc });

const pages = [
  story('old', 10, { contactIds: ['ada', 'gone'] }),
  story('older', 11, { categorySlug: 'plants' }),
  story('new', 20),
  story('swiss', 15, { countries: ['CH'] }),
  story('locked', 25, { protection: { kind: 'password' }, categorySlug: 'internal' }),
  release('new-year', '2025-12-31T23:30:00.000Z', true),
  release('summer', '2025-07-01T05:00:00.000Z'),
];
const inAmerica = visitAt('en-us', { pages });
const ids = (items: readonly { id: string }[]) => items.map(({ id }) => id);
const down = () => Promise.reject(new Error('down'));

function setUp(changes: Partial<ContentPort> = {}) {
  const logger = recordingLogger();
  const content = {
    storyCategories: async () => ['people', 'plants', 'internal'].map((slug) => ({ slug, name: slug })),
    storyContacts: async () => [{ id: 'ada', slug: 'ada', name: 'Ada' }],
    relatedStoryIds: async () => ['locked', 'swiss', 'old', 'draft'],
    ...changes,
  } as ContentPort;
  const products = { productsBySlugs: down, classifications: down } as unknown as ProductPort;
  return { logger, stories: createStories({ content, products, logger }, 'Pacific/Auckland') };
}

it('no list names a protected story, its category, or a story for another country', async () => {
  const { stories } = setUp();
  const list = await stories.list(inAmerica, {}, 1);
  expect(ids(list.items)).toEqual(['new', 'older', 'old']);
  expect(list.categories.map(({ slug }) => slug)).toEqual(['people', 'plants']);
  expect(ids(await stories.latest(inAmerica))).toEqual(['new', 'older', 'old']);
  expect(ids(await stories.aboutProduct('press', inAmerica))).toEqual(['old']);
});

it('a story that lacks the language says which it is in', async () => {
  const { items } = await setUp().stories.list(visitAt('de-ch', { pages }), { categorySlug: 'people' }, 1);
  expect(items.map(({ link, language }) => `${link.to} ${language}`)).toEqual([
    '/de-ch/stories/new en',
    '/de-ch/stories/swiss en',
    '/de-ch/stories/old en',
  ]);
});

it('a story survives a catalogue that is down, and leads on to its own category first', async () => {
  const { stories, logger } = setUp();
  const setting = await stories.settingOf(listedStories(inAmerica).at(-1)!, inAmerica);
  expect(setting).toMatchObject({ products: [], authors: [{ to: '/en-us/stories/contacts/ada' }] });
  expect(ids(setting.furtherStories)).toEqual(['new', 'older']);
  expect(logger.lines).toMatchObject([{ level: 'warn' }]);
});

it('stories that cannot be loaded leave the page that shows them standing', async () => {
  const { stories, logger } = setUp({ relatedStoryIds: down, storyCategories: down });
  expect([await stories.aboutProduct('press', inAmerica), await stories.latest(inAmerica)]).toEqual([[], []]);
  expect(logger.lines).toHaveLength(2);
});

it("a release's year is that of the company's time zone", () => {
  const inZurich = listReleases(inAmerica, { year: 2026, adhocOnly: false }, 1, 'Europe/Zurich');
  expect([inZurich.years, ids(inZurich.items)]).toEqual([[2026, 2025], ['new-year']]);
  const inChicago = listReleases(inAmerica, { adhocOnly: true }, 1, 'America/Chicago');
  expect([inChicago.years, ids(inChicago.items)]).toEqual([[2025], ['new-year']]);
});

it("a story's day is that of the company's time zone", async () => {
  const setting = await setUp().stories.settingOf(listedStories(inAmerica).at(-1)!, inAmerica);
  expect(setting).toMatchObject({
    publicationDay: '2026-01-11',
    furtherStories: [{ publicationDay: '2026-01-21' }, { publicationDay: '2026-01-12' }],
  });
});
