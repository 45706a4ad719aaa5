import type { ReactNode } from 'react';
import { SubscribersScreen } from '~/ui/features/enquiries/staff/subscribers-screen';
import { loadSubscribers, unsubscribe, type SubscribersPage } from '~/ui/features/enquiries/staff/subscribers.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/subscribers';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-leads')];

export async function loader(args: Route.LoaderArgs): Promise<SubscribersPage> {
  return loadSubscribers(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return unsubscribe(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function SubscribersRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <SubscribersScreen {...loaderData} />;
}
