import type { ReactNode } from 'react';
import { CategoriesScreen } from '~/ui/features/catalogue/staff/categories-screen';
import { leadToListIfReadOnly } from '~/ui/features/catalogue/staff/product-list.server';
import { changeCategories, loadCategories, type CategoriesPage } from '~/ui/features/catalogue/staff/vocabulary.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/categories';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-products'), leadToListIfReadOnly];

export async function loader(args: Route.LoaderArgs): Promise<CategoriesPage> {
  return loadCategories(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer | Response> {
  return changeCategories(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function CategoriesRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <CategoriesScreen {...loaderData} />;
}
