import { MEDIA_PERMISSIONS } from '~/domain/editorial/media/media-uploads';
import { scopeOf } from '~/ui/http/request.server';
import { IN_EDITOR_AREA, staffOnly } from '~/ui/staff/access.server';
import { resultResponse } from '~/ui/staff/api.server';
import type { Route } from './+types/media-upload';

export const middleware: Route.MiddlewareFunction[] = [...IN_EDITOR_AREA, staffOnly(...MEDIA_PERMISSIONS)];

export { refuseReading as loader } from '~/ui/staff/access.server';

export async function action({ context, request, url }: Route.ActionArgs): Promise<Response> {
  const { services, actor } = scopeOf(context);
  const bytes = new Uint8Array(await request.arrayBuffer());
  return resultResponse(await services.mediaUploads.upload(actor, url.searchParams.get('name') ?? '', bytes));
}
