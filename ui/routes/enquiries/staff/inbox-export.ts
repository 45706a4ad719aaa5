import { exportInbox } from '~/ui/features/enquiries/staff/inbox.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/inbox-export';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-leads')];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return exportInbox(args);
}
