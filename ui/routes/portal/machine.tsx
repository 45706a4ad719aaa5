import type { ReactNode } from 'react';
import { MachineScreen } from '~/ui/features/portal/machines/machine-screen';
import { loadMachine, type MachineData } from '~/ui/features/portal/machines/machine.server';
import type { Route } from './+types/machine';

export async function loader(args: Route.LoaderArgs): Promise<MachineData> {
  return loadMachine(args, args.params.code);
}

export default function MachinePage({ loaderData }: Route.ComponentProps): ReactNode {
  return <MachineScreen {...loaderData} />;
}
