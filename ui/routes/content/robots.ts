import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import { originOfSitesAt } from '~/domain/sites/resolve-site';
import { scopeOf } from '~/ui/http/request.server';
import { sharePublicly } from '~/ui/http/response-policy.server';
import type { Route } from './+types/robots';

// Protected pages are not named here: the list is public.
const closedPaths = (portalSegment: string): string[] => [
  '/api/',
  '/am/',
  '/m/',
  '/style-guide',
  `/*/${portalSegment}$`,
  `/*/${portalSegment}/`,
  `/*/${EDITOR_SEGMENT}$`,
  `/*/${EDITOR_SEGMENT}/`,
];

export function loader({ url, context }: Route.LoaderArgs): Response {
  sharePublicly(context, 'content');
  const { network, site } = scopeOf(context).visit;
  const sitemap = `Sitemap: ${originOfSitesAt(network, url.hostname)}/sitemap.xml`;
  const lines = [
    'User-agent: *',
    ...closedPaths(site.portalSegment).map((path) => `Disallow: ${path}`),
    '',
    sitemap,
    '',
  ];
  return new Response(lines.join('\n'), { headers: { 'Content-Type': 'text/plain; charset=utf-8' } });
}
