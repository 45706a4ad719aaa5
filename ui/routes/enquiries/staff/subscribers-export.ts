import { exportSubscribers } from '~/ui/features/enquiries/staff/subscribers.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/subscribers-export';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-leads')];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return exportSubscribers(args);
}
