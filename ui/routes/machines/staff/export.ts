import { exportMachines } from '~/ui/features/machines/staff/machines.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/export';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return exportMachines(args);
}
