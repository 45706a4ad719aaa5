import { route } from '@react-router/dev/routes';
import { COMPARE_SEGMENT, PRODUCTS_SEGMENT, SERVICES_SEGMENT } from '../../../domain/sites/addresses/areas';
import type { AreaRoutes } from '../area-routes';

export const catalogueRoutes: AreaRoutes = {
  inShell: [
    ...[PRODUCTS_SEGMENT, SERVICES_SEGMENT].map((segment) =>
      route(`:locale/${segment}/*`, 'routes/catalogue/catalogue-page.tsx', { id: segment }),
    ),
    route(`:locale/${COMPARE_SEGMENT}`, 'routes/catalogue/comparison-page.tsx'),
  ],
  inEditor: [
    route('products', 'routes/catalogue/staff/products.tsx'),
    route('products/specifications', 'routes/catalogue/staff/specifications.tsx'),
    route('products/categories', 'routes/catalogue/staff/categories.tsx'),
    route('products/edit/:slug', 'routes/catalogue/staff/product.tsx'),
    route('api/products', 'routes/catalogue/staff/product-api.ts'),
  ],
  bare: [
    route(`:locale/${COMPARE_SEGMENT}/products.json`, 'routes/catalogue/comparison-products.ts'),
    route(`:locale/${COMPARE_SEGMENT}/comparison.xlsx`, 'routes/catalogue/comparison-download.ts'),
  ],
};
