import { readDescription } from '~/domain/catalogue/description-text';
import type { ProductSummary, SpecifiedProduct } from '~/domain/catalogue/product';
import type { ProductPort } from '~/domain/catalogue/product-port';
import { platformCode, type Language } from '~/domain/shared/language';
import type { GraphqlClient } from '../client';
import { withFallbackWording } from './fallback-wording';
import { toClassifications, toDetail, toLink, toSpecified, toSummary } from './mappers';
import {
  classificationProductsQuery,
  classificationsQuery,
  descriptionsQuery,
  detailQuery,
  linkQuery,
  productsQuery,
  referencesQuery,
} from './operations';

const REFERENCES_PER_REQUEST = 500;

/** A slug comes from an address, and one with a comma would ask for two. */
function commaSeparated(slugs: readonly string[]): string {
  return [...new Set(slugs)].filter((slug) => slug !== '' && !slug.includes(',')).join(',');
}

export function createGraphqlProducts(client: GraphqlClient, fallbackLanguage: Language): ProductPort {
  return {
    classifications: async (type, language) =>
      toClassifications(await client.request(classificationsQuery, { type, language: platformCode(language) })),
    link: async (type, slug, language) =>
      toLink(await client.request(linkQuery, { type, slug, language: platformCode(language) })),
    async productsBySlugs(wanted, language) {
      const slugs = commaSeparated(wanted);
      if (slugs === '') return [];
      const { products } = await client.request(productsQuery, { slugs, language: platformCode(language) });
      return products.map(toSpecified);
    },
    async productDetail(slug, language) {
      const { product } = await client.request(detailQuery, { slug, language: platformCode(language) });
      return product ? toDetail(product) : undefined;
    },
    async classificationProducts(type, wanted, language) {
      const slugs = commaSeparated(wanted);
      if (slugs === '') return [];
      const listIn = async (asked: Language): Promise<SpecifiedProduct[]> => {
        const variables = { type, slugs, language: platformCode(asked) };
        return (await client.request(classificationProductsQuery, variables)).classificationProducts.map(toSpecified);
      };
      if (language === fallbackLanguage) return listIn(language);
      return withFallbackWording(...(await Promise.all([listIn(language), listIn(fallbackLanguage)])));
    },
    async longDescriptions(wanted, language) {
      const slugs = commaSeparated(wanted);
      if (slugs === '') return new Map();
      const { products } = await client.request(descriptionsQuery, { slugs, language: platformCode(language) });
      return new Map(products.map((wire) => [wire.slug, readDescription(wire.long_description ?? '')]));
    },
    async productReferences(language) {
      const references: ProductSummary[] = [];
      for (;;) {
        const page = { offset: references.length, limit: REFERENCES_PER_REQUEST, language: platformCode(language) };
        const { total, items } = (await client.request(referencesQuery, page)).productReferences;
        references.push(...items.map(toSummary));
        if (items.length === 0 || references.length >= total) return references;
      }
    },
  };
}
