/** The segments that a site names in its settings. */
export interface NamedSegments {
  readonly portal: string;
  readonly downloads: string;
}

/** Routes are compiled with these in their place, and get the site's own when the server or an application starts. */
export const PLACEHOLDERS: NamedSegments = { portal: '_portal', downloads: '_downloads' };

export function withNamedSegments<Routes extends Readonly<Record<string, { path?: string } | undefined>>>(
  routes: Routes,
  named: NamedSegments,
): Routes {
  const names = new Map([
    [PLACEHOLDERS.portal, named.portal],
    [PLACEHOLDERS.downloads, named.downloads],
  ]);
  const filledIn = (path: string): string =>
    path
      .split('/')
      .map((segment) => names.get(segment) ?? segment)
      .join('/');
  return Object.fromEntries(
    Object.entries(routes).map(([id, route]) => [id, route?.path ? { ...route, path: filledIn(route.path) } : route]),
  ) as Routes;
}
