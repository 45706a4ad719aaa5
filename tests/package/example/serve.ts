// Millwright with a product adapter of one's own. This one reads a list; yours might ask an ERP system.
import { createApp, type Classification, type ProductDetail, type ProductPort } from 'millwright';

const presses: Classification = {
  id: '1',
  slug: 'presses',
  name: 'Presses',
  description: '',
  language: 'en',
  languages: ['en'],
  countries: [],
};

const PRODUCTS: readonly ProductDetail[] = [
  {
    id: '2',
    slug: 'press-40',
    kind: 'product',
    name: 'Press 40',
    shortDescription: 'Forty kilonewtons on the bench.',
    language: 'en',
    languages: ['en'],
    countries: [],
    classifications: [presses.slug],
    specifications: [{ name: 'Force', unit: 'kN', value: '40' }],
    variantCount: 0,
    variants: [],
    images: [],
    longDescription: [],
    related: [],
    highlights: [],
    documents: [],
    benefits: [],
    details: [],
  },
];

const productSource: ProductPort = {
  classifications: async (kind) => (kind === 'product' ? [presses] : []),
  async link(kind, slug) {
    if (kind === 'product' && slug === presses.slug) return { type: 'classification', slug };
    const product = PRODUCTS.find((candidate) => candidate.kind === kind && candidate.slug === slug);
    return product && { type: 'product', ...product };
  },
  productsBySlugs: async (slugs) => PRODUCTS.filter(({ slug }) => slugs.includes(slug)),
  productDetail: async (slug) => PRODUCTS.find((product) => product.slug === slug),
  classificationProducts: async (kind, slugs) =>
    PRODUCTS.filter((product) => product.kind === kind && product.classifications.some((slug) => slugs.includes(slug))),
  productReferences: async () => PRODUCTS,
};

const app = await createApp({ overrides: { productSource } });
await app.listen();
process.once('SIGTERM', () => void app.close());
