import type { ReactNode } from 'react';
import { MachinesScreen } from '~/ui/features/machines/staff/machines-screen';
import { changeMachines, loadMachines, type MachinesPage } from '~/ui/features/machines/staff/machines.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/machines';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<MachinesPage> {
  return loadMachines(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer | Response> {
  return changeMachines(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function MachinesRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <MachinesScreen {...loaderData} />;
}
