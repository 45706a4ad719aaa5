import { redirect } from 'react-router';
import { pathAt } from '~/domain/sites/addresses/address';
import { ENQUIRY_SEGMENT } from '~/domain/sites/addresses/areas';
import { atSiteRoot } from '~/ui/features/enquiries/submit-form.server';
import { fileNotFound } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import type { Route } from './+types/download';

export const middleware: Route.MiddlewareFunction[] = [atSiteRoot];

export async function loader({ request, url, context }: Route.LoaderArgs): Promise<Response> {
  const { services, visit } = scopeOf(context);
  const slug = url.searchParams.get('file') ?? '';
  const file = await services.whitepapers.released(slug, url.searchParams.get('token') ?? '', visit);
  if (!file) {
    const query = new URLSearchParams({ file: slug, expired: 'true' });
    return redirect(`${pathAt(visit, [ENQUIRY_SEGMENT, 'whitepaper'])}?${query.toString()}`);
  }
  const { fileName, mimeType } = file;
  const response = await services.deliverMedia(request, file.url, { fileName, mimeType, cacheControl: PRIVATE });
  return response ?? fileNotFound();
}
