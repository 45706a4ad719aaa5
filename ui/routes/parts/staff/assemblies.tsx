import type { ReactNode } from 'react';
import { AssembliesScreen } from '~/ui/features/parts/staff/assemblies-screen';
import { removeAssembly, loadAssemblies, type AssembliesPage } from '~/ui/features/parts/staff/assemblies.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/assemblies';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<AssembliesPage> {
  return loadAssemblies(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return removeAssembly(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function AssembliesRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <AssembliesScreen {...loaderData} />;
}
