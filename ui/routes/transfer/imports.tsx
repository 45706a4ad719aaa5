import type { ReactNode } from 'react';
import { ImportsScreen } from '~/ui/features/transfer/imports-screen';
import { loadImports, type ImportsPage } from '~/ui/features/transfer/imports.server';
import { staffOnly } from '~/ui/staff/access.server';
import { IMPORT_PERMISSIONS } from '~/ui/staff/sections';
import type { Route } from './+types/imports';

export const middleware: Route.MiddlewareFunction[] = [staffOnly(...IMPORT_PERMISSIONS)];

export async function loader(args: Route.LoaderArgs): Promise<ImportsPage> {
  return loadImports(args);
}

export default function ImportsRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <ImportsScreen {...loaderData} />;
}
