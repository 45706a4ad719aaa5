import type { ReactNode } from 'react';
import { GapsScreen } from '~/ui/features/documents/staff/gaps-screen';
import { loadGaps, type GapsPage } from '~/ui/features/documents/staff/gaps.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/gaps';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<GapsPage> {
  return loadGaps(args);
}

export default function GapsRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <GapsScreen {...loaderData} />;
}
