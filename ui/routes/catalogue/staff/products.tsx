import type { ReactNode } from 'react';
import { changeProducts, loadProducts, type ProductsPage } from '~/ui/features/catalogue/staff/product-list.server';
import { ProductsScreen } from '~/ui/features/catalogue/staff/products-screen';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/products';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-products')];

export async function loader(args: Route.LoaderArgs): Promise<ProductsPage> {
  return loadProducts(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer | Response> {
  return changeProducts(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function ProductsRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <ProductsScreen {...loaderData} />;
}
