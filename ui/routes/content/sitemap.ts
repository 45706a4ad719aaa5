import { ALL_DATES, ALL_HEADINGS } from '~/domain/content/cache-tags';
import { originOfSitesAt } from '~/domain/sites/resolve-site';
import { sitemapXml } from '~/ui/features/content/sitemap-xml.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf } from '~/ui/http/request.server';
import { sharePublicly } from '~/ui/http/response-policy.server';
import { xmlResponse } from '~/ui/http/xml.server';
import type { Route } from './+types/sitemap';

export async function loader({ url, params, context }: Route.LoaderArgs): Promise<Response> {
  const { services, visit } = scopeOf(context);
  sharePublicly(context, 'content', 'products', ALL_HEADINGS, ALL_DATES);
  const origin = originOfSitesAt(visit.network, url.hostname);
  const part = params.part === undefined ? undefined : Number(/^(\d+)\.xml$/.exec(params.part)?.[1]);
  const xml = sitemapXml(await services.sitemap.entriesAt(origin), origin, part);
  return xml ? xmlResponse(xml) : new Response('Not found', refusedWith('notFound'));
}
