import type { ReactNode } from 'react';
import { InboxScreen } from '~/ui/features/enquiries/staff/inbox-screen';
import { changeTickedLeads, loadInbox, type InboxPage } from '~/ui/features/enquiries/staff/inbox.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/inbox';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-leads')];

export async function loader(args: Route.LoaderArgs): Promise<InboxPage> {
  return loadInbox(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return changeTickedLeads(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function InboxRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <InboxScreen {...loaderData} />;
}
