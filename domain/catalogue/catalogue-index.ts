import type { Image } from '~/domain/media/image';
import type { Language } from '~/domain/shared/language';
import type { Versions } from '~/domain/sites/addresses/alternates';
import { ALL_COUNTRIES } from '~/domain/sites/country';
import type { Locale } from '~/domain/sites/locale';
import { languagesOfNetwork, type Network } from '~/domain/sites/network';
import { loadTrees, offeredSubtree, type Branch, type Trees } from './classification-tree';
import { branchVersions, placeOffered, productVersions } from './placement';
import type { ProductKind } from './product';
import type { ProductPort } from './product-port';
import { readSearchTexts, type SearchText } from './search-text';

export interface CatalogueEntry extends Partial<SearchText> {
  readonly type: ProductKind | 'classification';
  readonly name: string;
  readonly description: string;
  readonly language: Language;
  /** Its path after the locale, on the main site. */
  readonly segments: readonly string[];
  readonly image?: Image;
  /** The names of the classifications above it. */
  readonly lineage: readonly string[];
}

/** The whole catalogue at once. */
export interface CatalogueIndex {
  /** Every overview, classification, product and service, for the sitemap. */
  addresses(): Promise<readonly Versions[]>;
  /** The classifications, products and services that a locale is offered, for search. */
  entries(locale: Locale): Promise<readonly CatalogueEntry[]>;
}

function offeredBranches({ product, service }: Trees, country: string): Branch[] {
  return [product, service].flatMap(({ root }) => offeredSubtree(root, country));
}

export function createCatalogueIndex(products: ProductPort, sites: { network(): Promise<Network> }): CatalogueIndex {
  async function writtenLanguages(network: Network): Promise<Map<string, Language[]>> {
    const bySlug = new Map<string, Language[]>();
    // One language at a time, so that a large catalogue is in memory only once.
    for (const language of languagesOfNetwork(network)) {
      for (const { slug, language: writtenIn } of await products.productReferences(language)) {
        if (writtenIn === language) bySlug.set(slug, [...(bySlug.get(slug) ?? []), language]);
      }
    }
    return bySlug;
  }

  return {
    async addresses() {
      const network = await sites.network();
      const { fallbackLanguage } = network.main.defaultLocale;
      const languages = await (products.writtenLanguages?.() ?? writtenLanguages(network));
      const trees = await loadTrees(products, fallbackLanguage);
      const all = placeOffered(await products.productReferences(fallbackLanguage), trees, ALL_COUNTRIES);
      return [
        ...offeredBranches(trees, ALL_COUNTRIES).map(branchVersions),
        ...all.map((placed) => productVersions(placed, languages.get(placed.product.slug) ?? [])),
      ];
    },

    async entries({ language, country }) {
      const [all, trees] = await Promise.all([products.productReferences(language), loadTrees(products, language)]);
      const classifications = offeredBranches(trees, country).flatMap(({ lineage, segments }) =>
        lineage.slice(-1).map((own): CatalogueEntry => ({
          type: 'classification',
          name: own.name,
          description: own.description,
          language: own.language,
          image: own.image,
          segments,
          lineage: lineage.slice(0, -1).map(({ name }) => name),
        })),
      );
      const placed = placeOffered(all, trees, country);
      const texts = await readSearchTexts(
        products,
        placed.map(({ product }) => product.slug),
        language,
      );
      const offered = placed.map(({ product, branch, segments }): CatalogueEntry => ({
        type: product.kind,
        name: product.name,
        description: product.shortDescription,
        language: product.language,
        image: product.images[0],
        segments,
        lineage: branch.lineage.map(({ name }) => name),
        text: texts.get(product.slug)?.text,
        codes: texts.get(product.slug)?.codes,
      }));
      return [...classifications, ...offered];
    },
  };
}
