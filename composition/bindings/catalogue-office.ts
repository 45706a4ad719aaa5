import { lockCatalogue } from '~/adapters/sql/catalogue/sql-catalogue-store';
import { createSqlProductShelf } from '~/adapters/sql/catalogue/sql-product-shelf';
import type { CataloguePorts } from '~/domain/catalogue/office/catalogue-writing';
import { createCategoryDesk } from '~/domain/catalogue/office/category-desk';
import { createProductEditing } from '~/domain/catalogue/office/product-editing';
import { createProductList } from '~/domain/catalogue/office/product-list';
import { createSpecificationDesk } from '~/domain/catalogue/office/specification-desk';
import { merge } from '~/domain/editorial/fields/merge';
import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import type { Services } from '~/ui/http/services';
import { from, type Area } from '../wiring';
import { ownBrandOf } from './catalogue';
import { areEmbedded } from './embedded-stores';

export interface CatalogueOfficeDependencies extends Pick<
  Services,
  'productList' | 'productEditing' | 'specificationDesk' | 'categoryDesk'
> {
  cataloguePorts: CataloguePorts;
}

declare module '../dependencies' {
  interface Dependencies extends CatalogueOfficeDependencies {}
}

/** Two copies of a product, with its texts in many languages. */
const LARGEST_PRODUCT_BYTES = 2 * 2 ** 20;

export const catalogueOfficeArea: Area<CatalogueOfficeDependencies> = {
  provides: {
    cataloguePorts: from(
      ['database', 'productSource', 'catalogueStore', 'contentEvents', 'fallbackLanguage', 'write', 'clock'],
      ({ database, productSource, ...ports }) => ({
        ...ports,
        isReadOnly: !areEmbedded(database, productSource),
        productShelf: createSqlProductShelf(database, ports.fallbackLanguage),
        lock: () => lockCatalogue(database),
      }),
    ),
    productList: from(['cataloguePorts', 'products'], ({ cataloguePorts, products }) =>
      createProductList({ ...cataloguePorts, products }),
    ),
    productEditing: from(
      ['cataloguePorts', 'settings', 'mediaLibrary', 'products', 'productLinks'],
      ({ cataloguePorts, settings, ...ports }) =>
        createProductEditing({
          ...cataloguePorts,
          ...ports,
          ownBrand: ownBrandOf(settings),
          merge: (base, mine, theirs, side) => merge(base, mine, theirs, () => side).value,
        }),
    ),
    specificationDesk: from(['cataloguePorts'], ({ cataloguePorts }) => createSpecificationDesk(cataloguePorts)),
    categoryDesk: from(['cataloguePorts', 'mediaLibrary'], ({ cataloguePorts, mediaLibrary }) =>
      createCategoryDesk({ ...cataloguePorts, mediaLibrary }),
    ),
  },
  bodyLimits: from([], () => [
    { path: new RegExp(`^/[^/]+/${EDITOR_SEGMENT}/api/products$`), bytes: LARGEST_PRODUCT_BYTES },
  ]),
};
