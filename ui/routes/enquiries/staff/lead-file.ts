import { leadFileResponse } from '~/ui/features/enquiries/staff/lead.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/lead-file';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-leads')];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return leadFileResponse(args, args.params.id);
}
