import { startImport } from '~/ui/features/transfer/imports.server';
import { staffOnly } from '~/ui/staff/access.server';
import { IMPORT_PERMISSIONS } from '~/ui/staff/sections';
import type { Route } from './+types/upload';

export const middleware: Route.MiddlewareFunction[] = [staffOnly(...IMPORT_PERMISSIONS)];

export { refuseReading as loader } from '~/ui/staff/access.server';

export async function action(args: Route.ActionArgs): Promise<Response> {
  return startImport(args);
}
