import { exportAuditLog } from '~/ui/features/staff/audit-log.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/audit-export';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-staff')];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return exportAuditLog(args);
}
