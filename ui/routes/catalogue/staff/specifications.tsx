import type { ReactNode } from 'react';
import { leadToListIfReadOnly } from '~/ui/features/catalogue/staff/product-list.server';
import { SpecificationsScreen } from '~/ui/features/catalogue/staff/specifications-screen';
import {
  changeSpecifications,
  loadSpecifications,
  type SpecificationsPage,
} from '~/ui/features/catalogue/staff/vocabulary.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/specifications';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-products'), leadToListIfReadOnly];

export async function loader(args: Route.LoaderArgs): Promise<SpecificationsPage> {
  return loadSpecifications(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer | Response> {
  return changeSpecifications(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function SpecificationsRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <SpecificationsScreen {...loaderData} />;
}
