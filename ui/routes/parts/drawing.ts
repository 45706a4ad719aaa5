import { serveDrawing } from '~/ui/features/parts/parts.server';
import type { Route } from './+types/drawing';

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return serveDrawing(args, args.params.code, args.params.id);
}
