import type { ReactNode } from 'react';
import { MaintenanceScreen } from '~/ui/features/upkeep/staff/maintenance-screen';
import { actOnMaintenance, loadMaintenance, type MaintenancePage } from '~/ui/features/upkeep/staff/maintenance.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/maintenance';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<MaintenancePage> {
  return loadMaintenance(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return actOnMaintenance(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function MaintenanceRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <MaintenanceScreen {...loaderData} />;
}
