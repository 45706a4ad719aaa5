import { assert, describe, expect, it } from 'vitest';
import { createCatalogue } from '~/domain/catalogue/catalogue';
import { createCatalogueIndex } from '~/domain/catalogue/catalogue-index';
import { createProductLinks } from '~/domain/catalogue/product-links';
import { recordingLogger } from '../../support/fakes';
import { aProduct, metric, portWith, visitTo } from './examples';

const image = { url: '/a.png', alt: '' };
const highlight = { name: 'Blades', shortDescription: '', longDescription: [] };
const swissOnly = aProduct('c2', { countries: ['CH'], brand: { name: 'Other' } });
const repair = aProduct('repair', { kind: 'service', classifications: ['care'] });
const PRODUCTS = [
  aProduct('c1', {
    languages: ['en', 'de'],
    brand: { name: ' ACME' },
    specifications: [metric('Weight', '10', 'kg')],
    related: [
      { type: 'related', product: swissOnly },
      { type: 'service', product: repair },
    ],
    highlights: [highlight, { ...highlight, name: ' ', image }, { ...highlight, name: 'Drive', image }],
    longDescription: [
      {
        type: 'paragraph',
        children: [
          { type: 'link', link: { kind: 'product', productSlug: 'c2' }, children: [{ type: 'text', text: 'more' }] },
        ],
      },
    ],
  }),
  swissOnly,
  aProduct('w1', { classifications: ['watches'] }),
  aProduct('both', { classifications: ['watches', 'cutting'] }),
  aProduct('stray', { classifications: ['gone'] }),
  aProduct('nowhere', { classifications: ['watches'], countries: ['US'] }),
  repair,
];

function setUp(all = PRODUCTS) {
  const [products, logger] = [portWith(...all), recordingLogger()];
  const productLinks = createProductLinks({ products, logger });
  const catalogue = createCatalogue({ products, productLinks, logger }, { ownBrand: 'Acme', pageSize: 2 });
  const open = (address: string) => {
    const { pathname, searchParams } = new URL(address, 'https://example.com');
    const kind = pathname.includes('/services') ? 'service' : 'product';
    return catalogue.open({ kind, visit: visitTo(pathname), query: searchParams, group: ',' });
  };
  return { products, logger, productLinks, open };
}

async function productAt(address: string) {
  const page = await setUp().open(address);
  assert(page?.type === 'product');
  return page;
}

async function listAt(address: string) {
  const page = await setUp().open(address);
  assert(page?.type === 'classification');
  return page;
}

const sites = { network: async () => visitTo('/en').network };

describe('addresses', () => {
  it.each([
    ['/en/products/c1', '/en/products/wire/cutting/c1'],
    ['/en/products/swiss/c1', '/en/products/wire/cutting/c1'],
    ['/en/products/wire/cutting/C1', '/en/products/wire/cutting/c1'],
    ['/en/products/cutting', '/en/products/wire/cutting'],
    ['/en/products/repair', '/en/services/care/repair'],
    ['/en-ch/products/both', '/en-ch/products/swiss/watches/both'],
    ['/en-us/products/both', '/en-us/products/wire/cutting/both'],
  ])('moves %s to %s', async (address, to) => {
    expect(await setUp().open(address)).toEqual({ type: 'moved', to });
  });

  it.each([
    '/en/products/unknown',
    '/en/products/hen',
    '/en/products/wire/cutting?page=3',
    '/en-us/products/c2',
    '/en-us/products/wire/cutting/c2',
    '/en-us/products/swiss/watches',
    '/en-us/products/swiss/watches/w1',
  ])('has nothing at %s', async (address) => {
    expect(await setUp().open(address)).toBeUndefined();
  });

  it('serves a product without a classification at the fallback route, and reports it', async () => {
    const { open, logger } = setUp();
    expect(await open('/en/products/stray')).toMatchObject({ type: 'product', trail: [] });
    expect(logger.lines).toMatchObject([{ message: 'No classification slug found for product' }]);
  });

  it.each(['/en/products', '/en/products/wire', '/en/products/wire/cutting/p1'])(
    'asks as often for %s, however large the catalogue',
    async (address) => {
      const callsAt = async (length: number) => {
        const { open, products } = setUp(Array.from({ length }, (_, index) => aProduct(`p${index}`)));
        await open(address);
        return products.calls;
      };
      expect(await callsAt(500)).toEqual(await callsAt(5));
      expect(await callsAt(5)).toHaveLength(3);
    },
  );
});

it('the overview lists each product of its classifications once', async () => {
  expect((await listAt('/en/products')).products.total).toBe(5);
  expect((await listAt('/en-us/products')).products.items.map(({ slug }) => slug)).toEqual(['c1', 'both']);
});

describe('a classification', () => {
  it('lists what lies beneath it, page by page', async () => {
    const { products } = await listAt('/en/products/wire?page=2');
    expect(products).toMatchObject({ total: 3, pageCount: 2, items: [{ slug: 'both' }] });
  });

  it('shows a country only what it is offered', async () => {
    expect((await listAt('/en-us/products/wire')).products.items.map(({ slug }) => slug)).toEqual(['c1', 'both']);
    expect((await listAt('/en-us/products')).children.map(({ name }) => name)).toEqual(['The wire']);
    expect((await listAt('/en/products')).children.map(({ name }) => name)).toEqual(['The wire', 'The swiss']);
  });
});

describe('a product', () => {
  it('has its lineage as its trail, and keeps a switched measurement system in it', async () => {
    const { trail, keyFacts } = await productAt('/en/products/wire/cutting/c1?units=imperial');
    expect(trail.map(({ to }) => to)).toEqual([
      '/en/products/wire?units=imperial',
      '/en/products/wire/cutting?units=imperial',
    ]);
    expect(keyFacts).toMatchObject([{ value: '22', unit: 'lb', isConverted: true }]);
  });

  it('takes the measurement system from the country', async () => {
    expect((await productAt('/en-us/products/wire/cutting/c1')).system).toBe('Imperial');
    expect((await productAt('/en-us/products/wire/cutting/c1?units=metric')).system).toBe('Metric');
  });

  it("hides the company's own brand, and a highlight without a name or a picture", async () => {
    const { product, related, highlights } = await productAt('/en/products/wire/cutting/c1');
    expect([product.brand, related.related[0]?.brand]).toEqual([undefined, { name: 'Other' }]);
    expect(highlights.map(({ name }) => name)).toEqual(['Drive']);
  });

  it('points at nothing that the country is not offered', async () => {
    const [swiss, american] = await Promise.all(
      ['ch', 'us'].map((code) => productAt(`/en-${code}/products/wire/cutting/c1`)),
    );
    expect(JSON.stringify(swiss!.longDescription)).toContain('/en-ch/products/wire/cutting/c2');
    expect(JSON.stringify(american)).not.toMatch(/c2/i);
    expect(american!.related.service).toMatchObject([{ to: '/en-us/services/care/repair' }]);
  });
});

describe('the catalogue from outside', () => {
  it('gives content the links that a country may follow, and reports an unknown slug', async () => {
    const { productLinks, logger } = setUp();
    const found = await productLinks.find(['c2', 'repair', 'typo'], visitTo('/en-us').locale);
    expect([...found]).toEqual([['repair', { name: 'REPAIR', segments: ['services', 'care', 'repair'] }]]);
    expect(logger.lines).toMatchObject([{ message: 'No product found for slug', details: { slug: 'typo' } }]);
  });

  it('lists each address with its languages and countries', async () => {
    const all = await createCatalogueIndex(portWith(...PRODUCTS), sites).addresses();
    const at = (slug: string) => all.find(({ paths }) => paths.en?.at(-1) === slug)!;
    expect(Object.keys(at('c1').paths)).toEqual(['en', 'de']);
    expect(Object.keys(at('products').paths)).toHaveLength(183);
    expect(['c1', 'w1', 'nowhere'].map((slug) => at(slug).countries)).toEqual([[], ['CH'], ['ALL']]);
  });

  it('gives search what a locale is offered', async () => {
    const entries = await createCatalogueIndex(portWith(...PRODUCTS), sites).entries(visitTo('/en-us').locale);
    expect(entries.map(({ type, segments }) => `${type} ${segments.join('/')}`)).toEqual([
      'classification products/wire',
      'classification products/wire/cutting',
      'classification services/care',
      'product products/wire/cutting/c1',
      'product products/wire/cutting/both',
      'product products/stray',
      'service services/care/repair',
    ]);
  });
});
