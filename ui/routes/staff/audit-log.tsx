import type { ReactNode } from 'react';
import { AuditLogScreen } from '~/ui/features/staff/audit-log-screen';
import { loadAuditLog, type AuditLogPage } from '~/ui/features/staff/audit-log.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/audit-log';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-staff')];

export async function loader(args: Route.LoaderArgs): Promise<AuditLogPage> {
  return loadAuditLog(args);
}

export default function AuditLogRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <AuditLogScreen {...loaderData} />;
}
