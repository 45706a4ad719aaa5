import type { ReactNode } from 'react';
import { DashboardScreen } from '~/ui/features/directory/dashboard/dashboard-screen';
import { loadDashboard, requestFromTile, type DashboardData } from '~/ui/features/directory/dashboard/dashboard.server';
import type { Answer } from '~/ui/kit/reply';
import type { Route } from './+types/dashboard';

export async function loader(args: Route.LoaderArgs): Promise<DashboardData> {
  return loadDashboard(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return requestFromTile(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function DashboardPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <DashboardScreen {...loaderData} />;
}
