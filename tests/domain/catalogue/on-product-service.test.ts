import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import { createCatalogue } from '~/domain/catalogue/catalogue';
import { createProductLinks } from '~/domain/catalogue/product-links';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { mockNetwork } from '../../services/under-msw';
import { recordingLogger } from '../../support/fakes';
import { productsOver } from '../remote/products';
import { aProduct, portWith, visitTo } from './examples';

const network = mockNetwork();
const products = await productsOver(network, portWith(aProduct('c1'), aProduct('c2', { countries: ['CH'] })));
const sources = { products, logger: recordingLogger() };
const catalogue = createCatalogue(
  { ...sources, productLinks: createProductLinks(sources) },
  { ownBrand: 'Acme', pageSize: 10 },
);
const open = (path: string) =>
  catalogue.open({ kind: 'product', visit: visitTo(path), query: new URLSearchParams(), group: ',' });

it('opens a product only in the countries that sell it', async () => {
  expect(await open('/en-ch/products/wire/cutting/c2')).toMatchObject({ type: 'product' });
  expect(await open('/en-us/products/wire/cutting/c2')).toBeUndefined();
});

it.each([
  ['en-ch', ['c1', 'c2']],
  ['en-us', ['c1']],
])("lists in %s a branch's products that are sold there", async (locale, slugs) => {
  expect(await open(`/${locale}/products/wire`)).toMatchObject({
    products: { items: slugs.map((slug) => ({ slug })) },
  });
});

it('takes an outage for a fault, and not for a product that is gone', async () => {
  network.use(http.post('https://products.test/*', () => new HttpResponse(null, { status: 503 })));
  await expect(open('/en/products/wire/cutting/c1')).rejects.toThrow(ServiceUnavailable);
});
