import { cachedPort } from '~/adapters/cache/cached-port';
import { createCatalogue, type Catalogue } from '~/domain/catalogue/catalogue';
import { createCatalogueIndex, type CatalogueIndex } from '~/domain/catalogue/catalogue-index';
import { createComparisons, type Comparisons } from '~/domain/catalogue/comparisons';
import { createProductLinks } from '~/domain/catalogue/product-links';
import type { ProductPort } from '~/domain/catalogue/product-port';
import type { ProductLinks } from '~/domain/content/navigation/links';
import type { Settings } from '../settings/settings';
import { from, type Area } from '../wiring';

export interface CatalogueDependencies {
  products: ProductPort;
  productLinks: ProductLinks;
  catalogue: Catalogue;
  catalogueIndex: CatalogueIndex;
  comparisons: Comparisons;
  basketKey: string;
}

declare module '../dependencies' {
  interface Dependencies extends CatalogueDependencies {}
}

const PAGE_SIZE = 24;

export function ownBrandOf({ catalogue, company }: Settings): string {
  return catalogue.ownBrand ?? company.name;
}

export const catalogueArea: Area<CatalogueDependencies> = {
  provides: {
    products: from(['productSource', 'dataCache'], ({ productSource, dataCache }) =>
      cachedPort(productSource, dataCache, 'products'),
    ),
    productLinks: from(['products', 'logger'], createProductLinks),
    catalogue: from(['products', 'productLinks', 'logger', 'settings'], ({ settings, ...ports }) =>
      createCatalogue(ports, { ownBrand: ownBrandOf(settings), pageSize: PAGE_SIZE }),
    ),
    // Its readers keep what they make of it, so the data cache need not hold the whole catalogue as well.
    catalogueIndex: from(['productSource', 'sites'], ({ productSource, sites }) =>
      createCatalogueIndex(productSource, sites),
    ),
    comparisons: from(['products', 'settings'], ({ products, settings }) =>
      createComparisons(products, ownBrandOf(settings)),
    ),
    basketKey: from(['settings'], ({ settings }) => settings.catalogue.basketStorageKey),
  },
  sitemapSources: from(['catalogueIndex'], ({ catalogueIndex }) => [() => catalogueIndex.addresses()]),
};
