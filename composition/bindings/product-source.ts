import { createGraphqlProducts } from '~/adapters/graphql/catalogue/graphql-products';
import { createGraphqlClient } from '~/adapters/graphql/client';
import { createCatalogueFolder } from '~/adapters/spreadsheets/catalogue-folder';
import { spreadsheets } from '~/adapters/spreadsheets/spreadsheets';
import { createSqlCatalogueStore } from '~/adapters/sql/catalogue/sql-catalogue-store';
import { createSqlProducts } from '~/adapters/sql/catalogue/sql-products';
import { plainTextOf } from '~/adapters/text/plain-text-of-html';
import { recordsBySubject } from '~/domain/catalogue/import/changes';
import { createProductExport, type ProductExport } from '~/domain/catalogue/import/product-export';
import { createProductImport, type ProductImport } from '~/domain/catalogue/import/product-import';
import type { CatalogueStore } from '~/domain/catalogue/import/records';
import type { ProductPort } from '~/domain/catalogue/product-port';
import { createEditGuard, type EditGuard } from '~/domain/transfer/edit-guard';
import type { Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import { from, type Area } from '../wiring';

export interface ProductSourceDependencies {
  spreadsheets: Spreadsheets;
  catalogueStore: CatalogueStore;
  productImport: ProductImport;
  productExport: ProductExport;
  productEdits: EditGuard;
  /** Uncached. */
  productSource: ProductPort;
}

declare module '../dependencies' {
  interface Dependencies extends ProductSourceDependencies {}
}

const SERVICE = 'product information service';

export const productSourceArea: Area<ProductSourceDependencies> = {
  provides: {
    spreadsheets: from([], () => spreadsheets),
    catalogueStore: from(['database'], ({ database }) => createSqlCatalogueStore(database)),
    productImport: from(
      ['spreadsheets', 'catalogueStore', 'mediaLibrary', 'write', 'contentEvents', 'fallbackLanguage'],
      (ports) => createProductImport({ ...ports, plainTextOf }),
    ),
    productExport: from(['spreadsheets', 'catalogueStore', 'mediaLibrary', 'fallbackLanguage'], createProductExport),
    productEdits: from(['recordLedger', 'catalogueStore'], ({ recordLedger, catalogueStore }) =>
      createEditGuard(recordLedger, () => catalogueStore.load().then(recordsBySubject)),
    ),
    productSource: from(['settings', 'database', 'fallbackLanguage'], ({ settings, database, fallbackLanguage }) => {
      const { endpoint, token, timeoutMs, concurrency } = settings.catalogue;
      if (endpoint === undefined) return createSqlProducts(database, fallbackLanguage);
      const headers = token === undefined ? undefined : { authorization: `Bearer ${token}` };
      return createGraphqlProducts(
        createGraphqlClient({ service: SERVICE, endpoint, headers, timeoutMs, concurrency }),
        fallbackLanguage,
      );
    }),
  },
  siteFolderParts: from(
    ['productImport', 'productExport', 'productEdits', 'settings'],
    ({ settings: { catalogue }, ...transfers }) =>
      catalogue.endpoint === undefined ? [createCatalogueFolder(transfers, catalogue.decimalMark)] : [],
  ),
  serviceChecks: from(['settings', 'productSource'], ({ settings, productSource }) => {
    const ask = async (): Promise<string> =>
      `${(await productSource.classifications('product', settings.sites.fallbackLanguage)).length} product classifications`;
    return settings.catalogue.endpoint === undefined ? [] : [{ name: SERVICE, ask }];
  }),
};
