import type { Network } from './network';
import type { Domain, Site } from './site';

export interface SiteMatch {
  readonly site: Site;
  /** The path segment that took part in the choice, and so is no part of the page's path. */
  readonly slug?: string;
}

/** `firstSegment` is the one after the locale. */
export function resolveSite(network: Network, hostname: string, firstSegment?: string): SiteMatch {
  const segment = firstSegment?.toLowerCase();
  const byDomain = matchDomain(network.sites, normalizeHost(hostname), segment);
  if (byDomain && !byDomain.site.isMain) return byDomain;

  const bySlug = network.sites.find(
    (site) => !site.isMain && site.domains.length === 0 && site.slug?.toLowerCase() === segment,
  );
  return bySlug ? { site: bySlug, slug: bySlug.slug } : { site: network.main };
}

function matchDomain(sites: readonly Site[], host: string, segment: string | undefined): SiteMatch | undefined {
  const isExact = (domain: Domain): boolean => domain.host === host;
  const isSuffix = (domain: Domain): boolean => host.endsWith(`.${domain.host}`);
  const longestHostFirst = sites
    .flatMap((site) => site.domains.map((domain) => ({ site, domain })))
    .toSorted((a, b) => b.domain.host.length - a.domain.host.length);

  for (const hostMatches of [isExact, isSuffix]) {
    for (const slug of [segment, undefined]) {
      const match = longestHostFirst.find(({ domain }) => hostMatches(domain) && domain.slug === slug);
      if (match) return { site: match.site, slug };
    }
  }
  return undefined;
}

/** The configured origin that a request belongs to. What the `Host` header says is never handed back as sent. */
export function publicOriginOf(network: Network, hostname: string): string {
  const host = normalizeHost(hostname);
  const exact = network.origins.find((origin) => new URL(origin).hostname === host);
  return exact ?? resolveSite(network, host).site.origin;
}

/** The origin by which the sites on a host are known: a second name for the main site gives the main origin. */
export function originOfSitesAt(network: Network, hostname: string): string {
  const origin = publicOriginOf(network, hostname);
  return network.sites.some((site) => site.origin === origin) ? origin : resolveSite(network, hostname).site.origin;
}

function normalizeHost(hostname: string): string {
  return hostname.toLowerCase().replace(/\.$/, '');
}
