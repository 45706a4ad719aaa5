import type { ReactNode } from 'react';
import { LeadScreen } from '~/ui/features/enquiries/staff/lead-screen';
import { changeLead, loadLead, type LeadPage } from '~/ui/features/enquiries/staff/lead.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/lead';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-leads')];

export async function loader(args: Route.LoaderArgs): Promise<LeadPage> {
  return loadLead(args, args.params.id);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return changeLead(args, args.params.id);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function LeadRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <LeadScreen key={loaderData.lead.id} {...loaderData} />;
}
