import type { SetupServer } from 'msw/node';
import { createGraphqlProducts } from '~/adapters/graphql/catalogue/graphql-products';
import { createGraphqlClient } from '~/adapters/graphql/client';
import type { ProductPort } from '~/domain/catalogue/product-port';
import { createStandIn } from '../../services/products/stand-in';
import { contextOver } from './context';

/** The GraphQL adapter, answered by the product service's stand-in from this source. */
export async function productsOver(network: SetupServer, productSource: ProductPort): Promise<ProductPort> {
  const { handlers, environment } = await createStandIn(contextOver('https://products.test', { productSource }));
  network.use(...handlers);
  return createGraphqlProducts(
    createGraphqlClient({
      service: 'product information service',
      endpoint: environment.PRODUCTS_ENDPOINT!,
      headers: { authorization: `Bearer ${environment.PRODUCTS_TOKEN}` },
      timeoutMs: 30_000,
      concurrency: 4,
      backoffMs: [],
    }),
    'en',
  );
}
