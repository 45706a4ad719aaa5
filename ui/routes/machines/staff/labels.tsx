import type { ReactNode } from 'react';
import { LabelsScreen } from '~/ui/features/machines/staff/labels-screen';
import { loadLabels, type LabelsPage } from '~/ui/features/machines/staff/machines.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/labels';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<LabelsPage> {
  return loadLabels(args);
}

export default function LabelsRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <LabelsScreen {...loaderData} />;
}
