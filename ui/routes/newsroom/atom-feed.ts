import { OVERVIEWS } from '~/domain/newsroom/addresses';
import { atomFeed } from '~/ui/features/newsroom/atom-feed.server';
import { mainSiteOnly, notFound } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { sharePublicly } from '~/ui/http/response-policy.server';
import { xmlResponse } from '~/ui/http/xml.server';
import type { Route } from './+types/atom-feed';

export const middleware: Route.MiddlewareFunction[] = [mainSiteOnly];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const scope = scopeOf(args.context);
  const overview = OVERVIEWS.find((segment) => segment === scope.visit.segments[0]?.toLowerCase());
  if (!overview) throw await notFound(args);
  sharePublicly(args.context, 'content');
  return xmlResponse(atomFeed(scope, overview), 'application/atom+xml');
}
