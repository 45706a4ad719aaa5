import { findProducts, saveOrPreviewProduct } from '~/ui/features/catalogue/staff/product-editor.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/product-api';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-products')];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return findProducts(args);
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  return saveOrPreviewProduct(args);
}
