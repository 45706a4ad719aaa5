import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { graphql, HttpResponse } from 'msw';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { configurationsOf } from '~/domain/catalogue/configurations';
import { facetsOf } from '~/domain/catalogue/facets';
import { generatedProducts } from '../bench/generated-products';
import { createStandIn } from '../services/products/stand-in';
import { standInUnderMsw } from '../services/under-msw';
import { ROOT } from '../support/processes';
import { importProducts } from '../support/product-import';
import { openTestInstallation } from '../support/test-installation';

const { environment, context, network } = await standInUnderMsw(createStandIn);
const embedded = await openTestInstallation();
const remote = await openTestInstallation({ environment });
afterAll(() => Promise.all([embedded.close(), remote.close()]));

const GENERATED = 300;
await importProducts(embedded, readFileSync(join(ROOT, 'demo/catalogue/products.csv')));
for (const store of [embedded, await context.backend()]) {
  await importProducts(store, await generatedProducts(GENERATED));
  await importProducts(store, 'Slug,Name (ja),Classification\nnihon,日本,crimping | stripping');
}

const slugsOf = (items: readonly { slug: string }[]) => items.map(({ slug }) => slug);

describe.each([
  ['SQL', embedded],
  ['GraphQL', remote],
])('the product port on %s', (_, installation) => {
  const port = installation.get('productSource');

  it('gives each tree in order, in the language asked for or else in English', async () => {
    const tree = await port.classifications('product', 'fr');
    expect(slugsOf(tree.filter(({ parentSlug }) => parentSlug === 'wire-processing'))).toEqual([
      'cut-and-strip',
      'stripping',
      'crimping',
      'crimp-centers',
    ]);
    expect(tree.find(({ slug }) => slug === 'cut-and-strip')).toMatchObject({
      name: 'Coupe et dénudage',
      language: 'fr',
      languages: { length: 11 },
      countries: [],
    });
    expect(tree.find(({ slug }) => slug === 'generated')).toMatchObject({ language: 'en', languages: ['en'] });
    expect(slugsOf(await port.classifications('service', 'en'))).toEqual([
      'services',
      'start-up',
      'operation',
      'lifecycle',
    ]);
  });

  it('tells what a slug names within its own tree', async () => {
    expect(await port.link('product', 'crimping', 'en')).toEqual({ type: 'classification', slug: 'crimping' });
    expect(await port.link('service', 'training', 'de')).toEqual({
      type: 'product',
      slug: 'training',
      countries: [],
      classifications: ['start-up'],
    });
    expect(await port.link('service', 'cs-200', 'en')).toBeUndefined();
  });

  it.each(['unknown', 'cs-200,cs-400', "' or 1=1", '\0', ''])('finds nothing for the slug %j', async (slug) => {
    expect(await port.link('product', slug, 'en')).toBeUndefined();
    expect(await port.productDetail(slug, 'en')).toBeUndefined();
    expect(await port.productsBySlugs([slug], 'en')).toEqual([]);
    expect(await port.classificationProducts('product', [slug], 'en')).toEqual([]);
  });

  it('gives products and services by slug, with their countries', async () => {
    const found = await port.productsBySlugs(['cs-900', 'unknown', 'training'], 'en');
    expect(found.map(({ slug, kind }) => `${kind} ${slug}`).toSorted()).toEqual(['product cs-900', 'service training']);
    const { countries } = found.find(({ slug }) => slug === 'cs-900')!;
    expect(['CH', 'US'].map((country) => countries.includes(country))).toEqual([true, false]);
  });

  it('lists what lies directly in classifications, each once and in order', async () => {
    expect(
      slugsOf(await port.classificationProducts('product', ['stripping', 'crimping', 'harness-production'], 'en')),
    ).toEqual('st-10 st-30 st-50 st-80 cp-20 cp-40 cp-60 cp-120 cp-200 nihon'.split(' '));
    expect(await port.classificationProducts('service', ['crimping'], 'en')).toEqual([]);
  });

  it('lists products so that each filter has the same address in every language', async () => {
    const addressesIn = async (language: 'en' | 'de') => {
      const products = await port.classificationProducts('product', ['cut-and-strip', 'crimping'], language);
      return facetsOf(products.map((product) => configurationsOf(product, 'Metric'))).flatMap((facet) =>
        facet.type === 'choice' ? facet.values.map(({ value }) => `${facet.id}=${value}`) : facet.id,
      );
    };
    const english = await addressesIn('en');
    expect(english).toEqual(expect.arrayContaining([expect.stringMatching(/-h$/), 'drive=Belts']));
    expect(await addressesIn('de')).toEqual(english);
  });

  it('describes a product in full', async () => {
    const product = (await port.productDetail('cs-200', 'de'))!;
    expect(product).toMatchObject({
      name: 'CS 200',
      language: 'de',
      languages: ['en', 'de'],
      variantCount: 3,
      longDescription: [{ type: 'paragraph' }],
      benefits: [],
    });
    expect(product.specifications.slice(0, 2)).toEqual([
      { key: 'Wire cross-section', name: 'Leiterquerschnitt', unit: 'mm²', value: '0.08–6', system: 'Metric' },
      { key: 'Wire cross-section', name: 'Leiterquerschnitt', unit: 'AWG', value: '28–10', system: 'Imperial' },
    ]);
    expect(product.specifications).toContainEqual(
      expect.objectContaining({ key: 'Drive', name: 'Antrieb', value: 'Bänder' }),
    );
    expect(product.variants[1]).toMatchObject({
      id: 'short',
      nameMetric: 'Kurzteilsatz',
      specifications: { length: 2 },
    });
    expect(product.related.map(({ type, product: { slug } }) => `${type} ${slug}`)).toEqual(
      expect.arrayContaining(['related cs-400', 'component bl-10', 'service training']),
    );
    expect(product.highlights[0]).toMatchObject({
      name: 'Sauberer Einschnitt',
      image: { url: expect.stringMatching(/detail\.svg$/) },
    });
    expect(product.documents[1]).toMatchObject({
      type: 'Broschüre',
      contentLanguage: 'de',
      extension: 'pdf',
      sizeBytes: expect.any(Number),
    });
    expect(product.video).toMatchObject({ url: expect.stringMatching(/\.webm$/), poster: { alt: '' } });
  });

  it('describes a service by its benefits and details', async () => {
    expect(await port.productDetail('training', 'en')).toMatchObject({
      benefits: ['Shorter changeovers', 'Less scrap', 'Skills that stay in your team'],
      details: { length: 3 },
    });
  });

  it('falls back to English, else to any language, and says so', async () => {
    expect(await port.productDetail('cs-200', 'hu')).toMatchObject({ language: 'en' });
    expect(await port.productDetail('nihon', 'de')).toMatchObject({ name: '日本', language: 'ja', languages: ['ja'] });
  });

  it('refers to everything once, beyond one page of a service', async () => {
    const slugs = slugsOf(await port.productReferences('en'));
    expect([slugs.length, new Set(slugs).size]).toEqual([56 + GENERATED + 1, 56 + GENERATED + 1]);
  });
});

describe('the SQL store', () => {
  it('takes as many queries for hundreds of products as for a few', async () => {
    const queries = vi.spyOn(embedded.get('database'), 'query');
    const count = async (slugs: string[]) => {
      queries.mockClear();
      const { length } = await embedded.get('productSource').classificationProducts('product', slugs, 'en');
      return [length, queries.mock.calls.length];
    };
    const [, few] = await count(['twisting']);
    expect(await count([1, 2, 3, 4, 5, 6].map((series) => `series-${series}`))).toEqual([GENERATED, few]);
  });
});

describe('the product information service', () => {
  const port = remote.get('productSource');

  it('serves the images and documents that it names', async () => {
    const { images, documents } = (await port.productDetail('cs-200', 'en'))!;
    expect((await fetch(images[0]!.url)).headers.get('content-type')).toBe('image/svg+xml');
    expect(await (await fetch(documents[0]!.url)).text()).toMatch(/^%PDF/);
  });

  it('is asked a real question by the check, which fails on a wrong token', async () => {
    const stranger = await openTestInstallation({ environment: { ...environment, PRODUCTS_TOKEN: 'wrong' } });
    const [ask, askAsStranger] = [remote, stranger].map(
      (one) => one.collect('serviceChecks').find(({ name }) => name.startsWith('product'))!.ask,
    );
    expect(await ask!()).toMatch(/^\d+ product classifications$/);
    await expect(askAsStranger!()).rejects.toThrow('the token is missing or wrong');
    await stranger.close();
  });

  it('gets no script address into a page, and may offer a product nowhere', async () => {
    const images = ['javascript:alert(1)', 'https://a.test/1', 'https://a.test/2'].map((url) => ({
      url,
      default: url.endsWith('2'),
    }));
    const product = {
      slug: 'a',
      name: 'A',
      language: 'en-US',
      images,
      supported_countries: [],
      classifications: [],
      specifications: [],
      variants: [],
    };
    network.use(graphql.query('Products', () => HttpResponse.json({ data: { products: [product] } }), { once: true }));
    expect(await port.productsBySlugs(['a'], 'en')).toMatchObject([
      { images: [{ url: 'https://a.test/2' }, { url: 'https://a.test/1' }], countries: ['ALL'] },
    ]);
  });
});
