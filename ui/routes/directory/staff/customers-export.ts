import { exportCustomers } from '~/ui/features/directory/staff/customers.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/customers-export';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return exportCustomers(args);
}
