import { enquiryFileKey } from '~/domain/enquiries/attachments';
import { atSiteRoot } from '~/ui/features/enquiries/submit-form.server';
import { storedFileResponse } from '~/ui/http/file-response';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf } from '~/ui/http/request.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import type { Route } from './+types/attachment';

export const middleware: Route.MiddlewareFunction[] = [atSiteRoot];

export async function loader({ request, url, context }: Route.LoaderArgs): Promise<Response> {
  const { services, t } = scopeOf(context);
  const file = await services.attachments.released(url.searchParams.get('token') ?? '');
  // A stranger sent it, so no browser is to show it.
  const description = { mimeType: 'application/octet-stream', download: true, cacheControl: PRIVATE };
  const response =
    file &&
    (await storedFileResponse(request, services.fileStore, enquiryFileKey(file), {
      ...description,
      fileName: file.name,
    }));
  return response ?? new Response(t('subscription.confirm.expired.title'), refusedWith('expired'));
}
