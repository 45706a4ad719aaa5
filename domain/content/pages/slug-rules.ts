import {
  belongsToMainSite,
  CONTACTS_SEGMENT,
  ENQUIRY_SEGMENT,
  FEED_SEGMENT,
  SEARCH_SEGMENT,
  SIGN_IN_SEGMENT,
} from '~/domain/sites/addresses/areas';
import { parseDomain, type SiteRecord } from '~/domain/sites/site';
import type { PageFacts } from './page';

const OTHER_SCREENS: ReadonlySet<string> = new Set([SEARCH_SEGMENT, ENQUIRY_SEGMENT, 'callback', SIGN_IN_SEGMENT]);

/** Whether one of the product's own screens has this first segment. */
export function isReservedSegment(segment: string, portalSegment: string): boolean {
  return belongsToMainSite([segment], portalSegment) || OTHER_SCREENS.has(segment.toLowerCase());
}

export interface SlugHolder {
  readonly page: PageFacts;
  /** Without a parent, or beneath a home page. */
  readonly isTopLevel: boolean;
}

/** Who has the address that this slug would give the page: one of the product's own screens, or another site. */
export function reserverOf(
  slug: string,
  { page, isTopLevel }: SlugHolder,
  { sites, portalSegment }: { readonly sites: readonly SiteRecord[]; readonly portalSegment: string },
): string | undefined {
  const wanted = slug.toLowerCase();
  if (page.kind === 'story' && wanted === CONTACTS_SEGMENT) return 'the list of authors';
  if (page.kind === 'story' || page.kind === 'mediaRelease') return wanted === FEED_SEGMENT ? 'the feed' : undefined;
  if (page.kind !== 'content' || !isTopLevel) return undefined;
  if (wanted === portalSegment) return 'the customer area';
  if (isReservedSegment(wanted, portalSegment)) return "one of the product's own screens";

  const own = sites.find(({ id }) => id === page.siteId);
  const other = own && sites.find((site) => site !== own && startsAt(site, wanted, own));
  return other && `the site "${other.id}"`;
}

/** Whether `site` lies at this first segment among the addresses of `host`. */
function startsAt(site: SiteRecord, segment: string, host: SiteRecord): boolean {
  if (site.domains.length === 0) return !host.slug && site.slug?.toLowerCase() === segment;
  const hostNames = host.domains.map(parseDomain).flatMap((domain) => (domain.slug ? [] : domain.host));
  return site.domains.map(parseDomain).some((domain) => domain.slug === segment && hostNames.includes(domain.host));
}

/** The forms' routes leave room for a site's slug, so they also take `/{any}/enquiry/…` where the site has none. */
export function liesAmongForms(path: readonly string[], site: SiteRecord): boolean {
  const [domain] = site.domains;
  const hasPathSlug = Boolean(site.slug) && (domain === undefined || parseDomain(domain).slug !== undefined);
  return !hasPathSlug && path.length > 2 && path[1]?.toLowerCase() === ENQUIRY_SEGMENT;
}

/** Two pages may have one address as long as no country shows both. */
export function shareACountry({ countries: ours }: PageFacts, { countries: theirs }: PageFacts): boolean {
  return ours.length === 0 || theirs.length === 0 || ours.some((country) => theirs.includes(country));
}
