import type { Classification } from '~/domain/catalogue/classification';
import type { ProductDetail, Specification } from '~/domain/catalogue/product';
import type { ProductPort } from '~/domain/catalogue/product-port';
import { buildPageTree } from '~/domain/content/pages/page-tree';
import type { Visit } from '~/domain/content/visit';
import { EVERY_COUNTRY, type Country } from '~/domain/sites/country';
import { buildNetwork } from '~/domain/sites/network';

export function aProduct(slug: string, rest: Partial<ProductDetail> = {}): ProductDetail {
  return {
    id: slug,
    slug,
    kind: 'product',
    name: slug.toUpperCase(),
    shortDescription: '',
    language: 'en',
    languages: ['en'],
    images: [],
    variantCount: rest.variants?.length ?? 0,
    countries: [],
    classifications: ['cutting'],
    specifications: [],
    variants: [],
    longDescription: [],
    related: [],
    highlights: [],
    documents: [],
    benefits: [],
    details: [],
    ...rest,
  };
}

function aClassification(slug: string, rest: Partial<Classification> = {}): Classification {
  return {
    id: slug,
    slug,
    name: `The ${slug}`,
    description: '',
    language: 'en',
    languages: ['en'],
    countries: [],
    ...rest,
  };
}

export const metric = (name: string, value: string, unit: string): Specification => ({
  name,
  value,
  unit,
  system: 'Metric',
});

const CLASSIFICATIONS = {
  product: [
    aClassification('wire'),
    aClassification('cutting', { parentSlug: 'wire' }),
    aClassification('swiss', { countries: ['CH'] }),
    aClassification('watches', { parentSlug: 'swiss' }),
    aClassification('hen', { parentSlug: 'egg' }),
    aClassification('egg', { parentSlug: 'hen' }),
  ],
  service: [aClassification('care')],
};

/** A source in memory, which notes each call. */
export function portWith(...all: ProductDetail[]): ProductPort & { calls: string[] } {
  const calls: string[] = [];
  const answer = async <Value>(call: string, value: Value) => (calls.push(call), value);
  const named = (slug: string) => all.find((product) => product.slug === slug);
  return {
    calls,
    classifications: (kind) => answer('classifications', CLASSIFICATIONS[kind]),
    link: (kind, slug) =>
      answer('link', named(slug)?.kind === kind ? { type: 'product' as const, ...named(slug)! } : undefined),
    productsBySlugs: (slugs) =>
      answer(
        'productsBySlugs',
        slugs.flatMap((slug) => named(slug) ?? []),
      ),
    productDetail: (slug) => answer('productDetail', named(slug)),
    classificationProducts: (_kind, slugs) =>
      answer(
        'classificationProducts',
        all.filter((product) => product.classifications.some((slug) => slugs.includes(slug))),
      ),
    productReferences: (language) =>
      answer(
        'productReferences',
        all.map((product) => (product.languages.includes(language) ? { ...product, language } : product)),
      ),
  };
}

const country = (countryCode: string, rest: Partial<Country> = {}): Country => ({
  ...EVERY_COUNTRY,
  hidden: false,
  supportedLanguages: ['en', 'de'],
  defaultLanguage: 'en',
  displayNames: {},
  sortIndex: 0,
  countryCode,
  ...rest,
});

const network = buildNetwork(
  {
    countries: [country('CH'), country('US', { defaultMeasurementSystem: 'Imperial' })],
    languages: [],
    sites: [
      {
        id: 'main',
        name: 'Main',
        internationalOnly: false,
        hideSideButtons: false,
        enableCutFont: false,
        headerNavigationId: 'header',
        footerNavigationId: 'footer',
        domains: [],
      },
    ],
  },
  {
    internationalLanguages: ['en'],
    fallbackLanguage: 'en',
    portalSegment: 'mykomax',
    showHiddenCountries: false,
    tweaks: {},
    publicOrigins: ['https://example.com'],
  },
);

export function visitTo(path: string): Visit {
  const [, urlCode, ...segments] = path.split('/');
  const locale = network.main.locales.find((candidate) => candidate.urlCode === urlCode)!;
  return {
    network,
    site: network.main,
    locale,
    segments,
    tree: buildPageTree([], {}),
    stage: 'PUBLISHED',
    nextRelease: false,
    isPreview: false,
  };
}
