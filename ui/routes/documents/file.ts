import { serveDocument } from '~/ui/features/documents/files.server';
import type { Route } from './+types/file';

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return serveDocument(args, args.params.id);
}
