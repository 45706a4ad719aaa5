import { expect, test } from 'vitest';
import { findPage } from '~/domain/content/pages/find-page';
import { siteOnHygraph } from '../remote/hygraph';

const { sites, arrive, visitAt } = siteOnHygraph();

test('the project’s sites are the network', async () => {
  const network = await sites.network();
  expect(network.sites.map(({ id }) => id)).toEqual(['main', 'fair']);
  expect(network.main.locales.map(({ urlCode }) => urlCode)).toEqual(['en', 'de', 'de-ch', 'fr-ch', 'de-us', 'fr-us']);
});

test.each([
  ['/de/unternehmen', undefined, 'company'],
  ['/de-ch/unternehmen/history', undefined, 'history'],
  ['/en/stories/newer', undefined, 'newer'],
  ['http://fair.example/de/expo/messe', undefined, 'german-only'],
  ['/en/outlook', undefined, undefined],
  ['/en/outlook', 'DRAFT', 'outlook'],
  ['/en/secret', undefined, undefined],
] as const)('%s in preview %s is page %s', async (address, preview, id) => {
  expect(findPage(await visitAt(address, preview))?.page.id).toBe(id);
});

test.each([
  ['/about-us?from=mail', 301, '/en/company?from=mail'],
  ['/de/company?direct=true', 302, '/de/unternehmen'],
  ['/company', 302, '/en/company'],
])('%s gets %i to %s', async (address, status, to) => {
  expect(await arrive(address)).toEqual({ kind: 'redirect', status, to });
});
