import { ALL_HEADINGS } from '~/domain/content/cache-tags';
import { exactLocale } from '~/domain/sites/choose-locale';
import { siteById } from '~/domain/sites/network';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf } from '~/ui/http/request.server';
import { sharePublicly } from '~/ui/http/response-policy.server';
import type { Route } from './+types/news-feed';

export async function loader({ url: { searchParams }, context }: Route.LoaderArgs): Promise<Response> {
  const { services, visit } = scopeOf(context);
  const site = siteById(visit.network, searchParams.get('site') ?? visit.network.main.id);
  const locale = site && exactLocale(site, searchParams.get('locale') ?? site.defaultLocale.urlCode);
  if (!site || !locale) return Response.json({ error: 'There is no such site or locale.' }, refusedWith('faulty'));

  sharePublicly(context, 'content', 'products', ALL_HEADINGS);
  const reader = await services.sites.publicVisit({ site, locale });
  return Response.json(await services.newsFeed.read(reader, searchParams.get('after') || undefined));
}
