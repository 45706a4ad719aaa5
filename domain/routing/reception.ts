import { worksOn } from '~/domain/access/actor';
import type { Stage } from '~/domain/content/pages/page';
import type { Sites } from '~/domain/content/sites';
import type { Visit } from '~/domain/content/visit';
import { addressFrom, parseAddress, placeOn } from '~/domain/sites/addresses/address';
import { isUnprefixed } from '~/domain/sites/addresses/areas';
import { decodePath, encodePath, withoutParameter, withQuery, type PathFault } from '~/domain/sites/addresses/path';
import { nearestLocale, preferredLocale, type LocalePreferences } from '~/domain/sites/choose-locale';
import { siteById } from '~/domain/sites/network';
import type { Site } from '~/domain/sites/site';
import { movedPortalAddress } from './moved-portal';
import { isLive, traceRedirects, type RedirectSources } from './redirects';
import { followRouteRules, type RouteRule } from './route-rules';

export interface Arrival {
  readonly url: Pick<URL, 'hostname' | 'pathname' | 'search' | 'searchParams'>;
  readonly preferencesFor: (site: Site) => LocalePreferences;
  readonly nextRelease: boolean;
  /** The stage that an editor is previewing. */
  readonly preview?: Stage;
  readonly staff?: Visit['staff'];
}

export interface Redirect {
  readonly kind: 'redirect';
  readonly status: RouteRule['status'];
  readonly to: string;
}

export type ArrivalOutcome =
  | { readonly kind: 'visit'; readonly visit: Visit }
  | { readonly kind: 'refused'; readonly fault: PathFault }
  | Redirect;

export interface ArrivalRules {
  readonly routeRules: readonly RouteRule[];
  /** Where the customer area has been. Sent mails and bookmarks still lead there. */
  readonly formerPortalSegments: () => readonly string[];
  /** By site slug: where direct lookups lead for a site that is served elsewhere. */
  readonly externalOrigins: Readonly<Record<string, string>>;
}

/** Decides what a request's address means. */
export interface Reception {
  arrive(arrival: Arrival): Promise<ArrivalOutcome>;
  /** For a path at which nothing lives: a live page beats a stored redirect, unless that names a query. */
  storedRedirect(visit: Visit, url: Arrival['url'], needsQuery?: boolean): Promise<Redirect | undefined>;
}

export function createReception(sites: Sites, sources: RedirectSources, rules: ArrivalRules): Reception {
  async function storedRedirect(visit: Visit, url: Arrival['url'], needsQuery = false): Promise<Redirect | undefined> {
    const path = decodePath(url.pathname);
    if (!path.ok) return undefined;
    const { hops, isEndless, search } = await traceRedirects(
      { visit, path: path.value, search: url.search },
      sources,
      needsQuery,
    );
    const to = isEndless ? undefined : hops.at(-1);
    if (to !== undefined) return redirect(301, to, search);
    const moved = needsQuery ? undefined : movedPortalAddress(visit, path.value, rules.formerPortalSegments());
    return moved === undefined ? undefined : redirect(301, moved, url.search);
  }

  async function arrive({ url, preferencesFor, nextRelease, preview, staff }: Arrival): Promise<ArrivalOutcome> {
    const decoded = decodePath(url.pathname);
    if (!decoded.ok) return { kind: 'refused', fault: decoded.error };
    const path = decoded.value;

    const hasStraySlash = url.pathname !== '/' && (url.pathname.endsWith('/') || url.pathname.includes('//'));
    if (hasStraySlash) return redirect(301, encodePath(path), url.search);

    const ruled = followRouteRules(rules.routeRules, path);
    if (ruled) return redirect(ruled.status, ruled.to, url.search);

    const [network, published] = await Promise.all([sites.network(), sites.tree('PUBLISHED')]);
    const address = parseAddress(network, url.hostname, isUnprefixed(path) ? [] : path);
    const { site, localeTag } = address;
    const locale =
      address.locale ??
      (localeTag ? nearestLocale(network, site, localeTag) : preferredLocale(network, site, preferencesFor(site)));
    const segments = isUnprefixed(path) ? path : address.segments;
    // An address without a locale, such as a draft's picture, belongs to no one site.
    const isOwnSite = !staff || isUnprefixed(path) || worksOn(staff, site.id);
    const stage = isOwnSite ? preview : undefined;
    const visit: Visit = {
      network,
      tree: stage ? await sites.tree(stage, staff) : published,
      site,
      locale,
      segments,
      staff,
      stage: stage ?? 'PUBLISHED',
      nextRelease: nextRelease && isOwnSite,
      isPreview: stage !== undefined,
    };
    if (isUnprefixed(path)) return { kind: 'visit', visit };

    const direct = url.searchParams.get('direct') === 'true' ? directAddress(visit, rules) : undefined;
    if (direct) return redirect(302, direct, withoutParameter(url.search, 'direct'));
    if (address.locale) return { kind: 'visit', visit };

    const stored = await storedRedirect(visit, url, isLive(visit));
    const siteSlug = address.siteSlug === undefined ? [] : [address.siteSlug];
    return stored ?? redirect(302, encodePath([locale.urlCode, ...siteSlug, ...segments]), url.search);
  }

  return { arrive, storedRedirect };
}

function redirect(status: Redirect['status'], to: string, search: string): Redirect {
  return { kind: 'redirect', status, to: withQuery(to, search) };
}

/** The real address of the page whose id ends the path, on whichever site it lives. */
function directAddress(visit: Visit, { externalOrigins }: ArrivalRules): string | undefined {
  const page = visit.tree.byId(visit.segments.at(-1) ?? '');
  const site = page && visit.tree.isListed(page) ? siteById(visit.network, page.siteId) : undefined;
  if (!page || !site) return undefined;

  const place = placeOn(visit.network, site, visit);
  const path = visit.tree.pathOf(page, place.locale.language);
  const externalOrigin = externalOrigins[site.slug ?? ''];
  if (externalOrigin) return externalOrigin + encodePath([place.locale.urlCode, ...path]);
  return addressFrom(visit, place, path);
}
