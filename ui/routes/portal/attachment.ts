import { serveAttachment } from '~/ui/features/portal/tickets/ticket.server';
import type { Route } from './+types/attachment';

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return serveAttachment(args, args.params.id, args.params.attachmentId);
}
