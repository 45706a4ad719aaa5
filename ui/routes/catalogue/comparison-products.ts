import { requireComparison, underMainSiteLocale } from '~/ui/features/catalogue/load-comparison.server';
import type { Route } from './+types/comparison-products';

export const middleware: Route.MiddlewareFunction[] = [underMainSiteLocale];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { products } = await requireComparison(args);
  return Response.json({ products });
}
