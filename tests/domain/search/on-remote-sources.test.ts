import { http, HttpResponse } from 'msw';
import { assert, expect, it } from 'vitest';
import { createPageTextReader } from '~/adapters/search/page-texts';
import { createSearchIndexes } from '~/adapters/search/search-indexes';
import { createCatalogueIndex } from '~/domain/catalogue/catalogue-index';
import { createCorpusReader } from '~/domain/search/corpus';
import { createSearch } from '~/domain/search/search';
import { paragraph } from '../../contracts/content/blocks';
import { pageText, publishedPage } from '../../contracts/content/pages';
import { aProduct, portWith } from '../catalogue/examples';
import { siteOnHygraph } from '../remote/hygraph';
import { productsOver } from '../remote/products';

const aboutFerrules = (id: string, facts = {}) =>
  publishedPage(id, { en: pageText(id, [{ type: 'richText', id: 'text', body: [paragraph('On ferrules.')] }]) }, facts);
const site = siteOnHygraph(
  aboutFerrules('open'),
  aboutFerrules('swiss', { countries: ['CH'] }),
  aboutFerrules('locked', { protection: { kind: 'password' } }),
  aboutFerrules('elsewhere', { siteId: 'fair' }),
  { draft: aboutFerrules('draft').draft },
);
const products = await productsOver(
  site.network,
  portWith(
    aProduct('press', { shortDescription: 'Crimps ferrules.' }),
    aProduct('us-press', { shortDescription: 'Crimps ferrules.', countries: ['US'] }),
  ),
);

async function foundAt(...where: Parameters<typeof site.visitAt>) {
  const limits = { mostCharacters: 1e6, lifetimeMs: 60_000 };
  const readPageText = createPageTextReader(site.content, limits.mostCharacters);
  const readCorpus = createCorpusReader({
    ...site,
    readPageText,
    catalogueIndex: createCatalogueIndex(products, site.sites),
  });
  const searchIndexes = createSearchIndexes(
    readCorpus,
    { raise: async () => undefined, subscribe: () => () => undefined },
    limits,
  );
  const found = await createSearch({ ...site, searchIndexes }).find(await site.visitAt(...where), {
    query: 'ferrule',
    page: 1,
    pageSize: 10,
  });
  assert(found.ok);
  return found.value.items.map(({ segments }) => segments.at(-1)!).toSorted();
}

it.each([
  ['/de-ch', ['open', 'press', 'swiss']],
  ['/de-us', ['open', 'press', 'us-press']],
  ['https://fair.example/en/expo', ['elsewhere']],
])('finds at %s what is public on that site and in that country', async (address, found) => {
  expect(await foundAt(address)).toEqual(found);
});

it('finds no draft for an editor who previews either', async () => {
  expect(await foundAt('/de-ch', 'DRAFT')).toEqual(['open', 'press', 'swiss']);
});

it('finds the pages while the product service is down, and logs the gap', async () => {
  site.network.use(http.post('https://products.test/*', () => new HttpResponse(null, { status: 503 })));
  expect(await foundAt('/de-ch')).toEqual(['open', 'swiss']);
  expect(site.logger.lines).toMatchObject([{ message: 'The search index is incomplete' }]);
});
