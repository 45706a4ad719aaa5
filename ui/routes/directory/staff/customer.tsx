import type { ReactNode } from 'react';
import { CustomerScreen } from '~/ui/features/directory/staff/customer-screen';
import { changeCustomer, loadCustomer, type CustomerPage } from '~/ui/features/directory/staff/customers.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/customer';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<CustomerPage> {
  return loadCustomer(args, args.params.id);
}

export async function action(args: Route.ActionArgs): Promise<Answer | Response> {
  return changeCustomer(args, args.params.id);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function CustomerRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <CustomerScreen key={loaderData.organization.id} {...loaderData} />;
}
