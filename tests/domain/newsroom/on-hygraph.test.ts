import { expect, it } from 'vitest';
import { createNewsFeed } from '~/domain/newsroom/news-feed';
import { createStories } from '~/domain/newsroom/stories';
import { portWith } from '../catalogue/examples';
import { siteOnHygraph } from '../remote/hygraph';

const site = siteOnHygraph();
const stories = createStories({ ...site, products: portWith() }, 'Europe/Zurich');
const ids = (items: readonly { id: string }[]) => items.map(({ id }) => id);

it('lists the published stories, newest first, and only the categories that have one', async () => {
  const { items, categories } = await stories.list(await site.visitAt('/de'), {}, 1);
  expect(ids(items)).toEqual(['unrelated', 'newer', 'older']);
  expect(categories).toMatchObject([{ name: 'Technik' }]);
});

it("a product's stories are neither drafts nor those of a model with a longer name", async () => {
  expect(ids(await stories.aboutProduct('cs-200', await site.visitAt('/en')))).toEqual(['newer', 'older']);
});

it('gives the news ten at a time, each in the language asked for if it has it', async () => {
  const [feed, visit] = [createNewsFeed(site), await site.visitAt('/de')];
  const first = await feed.read(visit);
  const second = await feed.read(visit, first.endCursor);
  expect([first, second].map(({ items, hasNextPage }) => [items.length, hasNextPage])).toEqual([
    [10, true],
    [10, false],
  ]);
  expect([first.items[0]!.title, first.items[1]!.title, second.items[0]!.title]).toEqual([
    'Neuigkeit',
    'News 1',
    'News 10',
  ]);
});
