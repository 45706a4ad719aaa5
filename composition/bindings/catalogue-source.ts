import { join } from 'node:path';
import { createGraphqlProducts } from '~/adapters/graphql/catalogue/graphql-products';
import { createGraphqlClient } from '~/adapters/graphql/client';
import { createCatalogueFolder } from '~/adapters/spreadsheets/catalogue-folder';
import { mediaFolder } from '~/adapters/spreadsheets/media-folder';
import { spreadsheets } from '~/adapters/spreadsheets/spreadsheets';
import { createSqlCatalogueStore, lockCatalogue } from '~/adapters/sql/catalogue/sql-catalogue-store';
import { createSqlProducts } from '~/adapters/sql/catalogue/sql-products';
import { plainTextOf } from '~/adapters/text/plain-text-of-html';
import { recordsBySubject } from '~/domain/catalogue/import/changes';
import { createProductExport, type ProductExport } from '~/domain/catalogue/import/product-export';
import { createProductImport, type ProductImport } from '~/domain/catalogue/import/product-import';
import { createProductKind } from '~/domain/catalogue/import/product-kind';
import type { CatalogueStore } from '~/domain/catalogue/import/records';
import type { ProductPort } from '~/domain/catalogue/product-port';
import { inListOrder } from '~/domain/shared/language';
import { offeredLanguages } from '~/domain/sites/network';
import { createEditGuard, type EditGuard } from '~/domain/transfer/edit-guard';
import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import type { Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import { knownMappings } from '../shipped/known-mappings';
import { from, type Area } from '../wiring';
import { areEmbedded, embeddedStore } from './embedded-stores';
import { partInTurn } from './taking-turns';

export interface CatalogueSourceDependencies {
  spreadsheets: Spreadsheets;
  catalogueStore: CatalogueStore;
  productImport: ProductImport;
  productExport: ProductExport;
  productEdits: EditGuard;
  productKind: ImportKind;
  /** Uncached. */
  productSource: ProductPort;
}

declare module '../dependencies' {
  interface Dependencies extends CatalogueSourceDependencies {}
}

const SERVICE = 'product information service';

export const catalogueSourceArea: Area<CatalogueSourceDependencies> = {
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
    productKind: from(
      [
        'settings',
        'database',
        'sites',
        'productSource',
        'spreadsheets',
        'productImport',
        'productExport',
        'catalogueStore',
        'contentEvents',
        'fallbackLanguage',
      ],
      ({ settings, database, sites, productSource, ...ports }) => {
        const media = join(settings.siteDirectory, 'media');
        return createProductKind({
          ...ports,
          isReadOnly: !areEmbedded(database, productSource),
          decimalMark: settings.catalogue.decimalMark,
          mediaFolder: () => mediaFolder(media, media),
          presets: knownMappings,
          languages: async () => inListOrder(offeredLanguages(await sites.network())),
          lock: () => lockCatalogue(database),
        });
      },
    ),
    productSource: from(['settings', 'database', 'fallbackLanguage'], ({ settings, database, fallbackLanguage }) => {
      const { endpoint, token, timeoutMs, concurrency } = settings.catalogue;
      if (endpoint === undefined) return embeddedStore(database, () => createSqlProducts(database, fallbackLanguage));
      const headers = token === undefined ? undefined : { authorization: `Bearer ${token}` };
      return createGraphqlProducts(
        createGraphqlClient({ service: SERVICE, endpoint, headers, timeoutMs, concurrency }),
        fallbackLanguage,
      );
    }),
  },
  siteFolderParts: from(
    ['productImport', 'productExport', 'productEdits', 'settings', 'database'],
    ({ settings: { catalogue }, database, ...transfers }) =>
      catalogue.endpoint === undefined
        ? [partInTurn(createCatalogueFolder(transfers, catalogue.decimalMark), () => lockCatalogue(database))]
        : [],
  ),
  serviceChecks: from(['settings', 'productSource'], ({ settings, productSource }) => {
    const ask = async (): Promise<string> =>
      `${(await productSource.classifications('product', settings.sites.fallbackLanguage)).length} product classifications`;
    return settings.catalogue.endpoint === undefined ? [] : [{ name: SERVICE, ask }];
  }),
};
