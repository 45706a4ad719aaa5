import type { ReactNode } from 'react';
import { AuditScreen } from '~/ui/features/directory/audit/audit-screen';
import { loadAudit, type AuditData } from '~/ui/features/directory/audit/audit.server';
import type { Route } from './+types/audit';

export async function loader(args: Route.LoaderArgs): Promise<AuditData> {
  return loadAudit(args);
}

export default function AuditPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <AuditScreen {...loaderData} />;
}
