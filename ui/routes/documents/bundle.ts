import { serveBundle } from '~/ui/features/documents/files.server';
import type { Route } from './+types/bundle';

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return serveBundle(args, args.params.code);
}
