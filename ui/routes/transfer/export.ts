import { exportTable } from '~/ui/features/transfer/imports.server';
import { staffOnly } from '~/ui/staff/access.server';
import { IMPORT_PERMISSIONS } from '~/ui/staff/sections';
import type { Route } from './+types/export';

export const middleware: Route.MiddlewareFunction[] = [staffOnly(...IMPORT_PERMISSIONS)];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return exportTable(args, args.params.kind);
}
