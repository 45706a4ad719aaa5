import type { ReactNode } from 'react';
import { markPart, loadAssembly, type AssemblyPage } from '~/ui/features/parts/staff/assemblies.server';
import { AssemblyScreen } from '~/ui/features/parts/staff/assembly-screen';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/assembly';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<AssemblyPage> {
  return loadAssembly(args, args.params.id);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return markPart(args, args.params.id);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function AssemblyRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <AssemblyScreen {...loaderData} />;
}
