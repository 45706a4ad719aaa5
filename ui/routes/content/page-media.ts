import { isLanguage } from '~/domain/shared/language';
import { sharedDraftOf } from '~/ui/features/content/shared-draft.server';
import { fileNotFound } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import type { Route } from './+types/page-media';

export async function loader({
  request,
  url,
  params: { pageId, language, index },
  context,
}: Route.LoaderArgs): Promise<Response> {
  const { services, visit, visitor } = scopeOf(context);
  const shared = await sharedDraftOf({ context, url });
  const asked = shared?.page.id === pageId ? shared.visit : visit;
  const size = url.searchParams.get('size') ?? undefined;
  const source =
    isLanguage(language) &&
    (await services.pageFiles.mediaUrl({ pageId, language, index: Number(index), size }, asked, visitor));
  const response = source && (await services.deliverMedia(request, source, { cacheControl: PRIVATE }));
  return response || fileNotFound();
}
