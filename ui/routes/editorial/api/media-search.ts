import { MEDIA_PERMISSIONS } from '~/domain/editorial/media/media-uploads';
import { scopeOf } from '~/ui/http/request.server';
import { IN_EDITOR_AREA, staffOnly } from '~/ui/staff/access.server';
import { resultResponse } from '~/ui/staff/api.server';
import { mediaQueryOf } from '~/ui/staff/media/media-query';
import type { Route } from './+types/media-search';

export const middleware: Route.MiddlewareFunction[] = [...IN_EDITOR_AREA, staffOnly(...MEDIA_PERMISSIONS)];

export async function loader({ context, url }: Route.LoaderArgs): Promise<Response> {
  const { services, actor } = scopeOf(context);
  return resultResponse(await services.mediaUploads.search(actor, mediaQueryOf(url.searchParams)));
}
