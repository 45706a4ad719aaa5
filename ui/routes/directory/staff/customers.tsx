import type { ReactNode } from 'react';
import { CustomersScreen } from '~/ui/features/directory/staff/customers-screen';
import { addCustomer, loadCustomers, type CustomersPage } from '~/ui/features/directory/staff/customers.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/customers';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<CustomersPage> {
  return loadCustomers(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer | Response> {
  return addCustomer(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function CustomersRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <CustomersScreen {...loaderData} />;
}
