import { sentFileResponse } from '~/ui/features/enquiries/sent-file.server';
import { atSiteRoot } from '~/ui/features/enquiries/submit-form.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf } from '~/ui/http/request.server';
import type { Route } from './+types/attachment';

export const middleware: Route.MiddlewareFunction[] = [atSiteRoot];

export async function loader({ request, url, context }: Route.LoaderArgs): Promise<Response> {
  const { services, t } = scopeOf(context);
  const file = await services.attachments.released(url.searchParams.get('token') ?? '');
  const response = file && (await sentFileResponse(request, services.fileStore, file));
  return response ?? new Response(t('subscription.confirm.expired.title'), refusedWith('expired'));
}
