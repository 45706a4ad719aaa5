import { ALL_HEADINGS } from '~/domain/content/cache-tags';
import { navigationAnswer } from '~/ui/features/content/navigation-api.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf } from '~/ui/http/request.server';
import { sharePublicly } from '~/ui/http/response-policy.server';
import { requireEditor } from '~/ui/staff/access.server';
import type { Route } from './+types/site-navigation';

export async function loader({ url, params: { audience, siteId }, context }: Route.LoaderArgs): Promise<Response> {
  const scope = scopeOf(context);
  const isPreview = audience === 'editor';
  if (!isPreview && audience !== 'public') return Response.json({ error: 'Not found' }, refusedWith('notFound'));
  if (isPreview) requireEditor({ context });
  if (!isPreview) sharePublicly(context, 'content', 'products', ALL_HEADINGS);

  const stage = isPreview && url.searchParams.get('stage')?.toUpperCase() === 'DRAFT' ? 'DRAFT' : 'PUBLISHED';
  const answer = await navigationAnswer(scope, { siteId, lang: url.searchParams.get('lang'), stage, isPreview });
  return answer ? Response.json(answer) : Response.json({ error: `No site "${siteId}"` }, refusedWith('notFound'));
}
