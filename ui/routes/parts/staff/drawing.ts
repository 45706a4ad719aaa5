import { serveOfficeDrawing } from '~/ui/features/parts/staff/assemblies.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/drawing';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return serveOfficeDrawing(args, args.params.id);
}
