import { partsOfTag } from '~/domain/sites/locale';
import { fileNotFound } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import type { Route } from './+types/file';

export async function loader({ request, url, params, context }: Route.LoaderArgs): Promise<Response> {
  const { services, visit, visitor } = scopeOf(context);
  const language = partsOfTag(url.searchParams.get('l') ?? '').language ?? visit.locale.fallbackLanguage;
  const file = await services.pageFiles.download(params.slug, language, visit, visitor);
  const response =
    file &&
    (await services.deliverMedia(request, file.url, {
      fileName: file.fileName,
      mimeType: file.mimeType,
      download: url.searchParams.get('dl') === 'true',
      cacheControl: file.protectedBy === undefined ? 'public, max-age=300' : PRIVATE,
    }));
  return response ?? fileNotFound();
}
