import { expect, test } from 'vitest';
import { EVERY_BLOCK } from '../../contracts/content/blocks';
import { pageText, publishedPage } from '../../contracts/content/pages';
import { siteOnHygraph } from '../remote/hygraph';

const teasers = ['company', 'outlook'].map((pageId) => ({ title: pageId, link: { kind: 'page', pageId } as const }));
const { pages, visitAt } = siteOnHygraph(
  publishedPage('overview', { en: pageText('overview', [{ ...EVERY_BLOCK.teaserGrid, teasers }]) }),
);

async function shownAt(...where: Parameters<typeof visitAt>) {
  const visit = await visitAt(...where);
  return (await pages.show((await pages.locate(visit))!.page, visit))!;
}

test('a teaser for an unpublished page is not shown', async () => {
  expect((await shownAt('/en/overview')).blocks).toMatchObject([
    { teasers: [{ title: 'company', link: { to: '/en/company' } }] },
  ]);
});

test('visitors get the published text, and a preview the draft', async () => {
  expect(await shownAt('/de/unternehmen')).toMatchObject({ title: 'Title of unternehmen', blocks: [{ type: 'hero' }] });
  expect(await shownAt('/de/firma', 'DRAFT')).toMatchObject({ title: 'Title of firma', blocks: [{ type: 'table' }] });
});

test('a language that only the draft has falls back for visitors, and says so', async () => {
  expect(await shownAt('/fr-ch/company')).toMatchObject({
    title: 'Title of company',
    contentLanguage: 'en',
    isLanguageFallback: true,
  });
});
