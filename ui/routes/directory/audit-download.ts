import { downloadAudit } from '~/ui/features/directory/audit/audit.server';
import type { Route } from './+types/audit-download';

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return downloadAudit(args);
}
