import type { ContentPort } from '~/domain/content/content-port';
import { linkResolverFor, type ProductLinks } from '~/domain/content/navigation/links';
import { findPage } from '~/domain/content/pages/find-page';
import type { Visit } from '~/domain/content/visit';
import { parseAddress, pathAt } from '~/domain/sites/addresses/address';
import { isLocalPath } from '~/domain/sites/addresses/link';
import { parametersOf, queriesFor, withoutParameters, withParameterList } from '~/domain/sites/addresses/old-address';
import { comparablePath, decodePath, readWrittenAddress } from '~/domain/sites/addresses/path';

export const MOST_HOPS = 10;

export interface RedirectSources {
  readonly content: Pick<ContentPort, 'redirects'>;
  readonly productLinks: ProductLinks;
}

/** An address as it was requested. */
export interface Asked {
  readonly visit: Visit;
  /** The whole path, with any locale and site's slug. */
  readonly path: readonly string[];
  readonly search: string;
}

export interface Trace {
  /** Where each redirect leads, in the visit's locale. */
  readonly hops: readonly string[];
  /** They go round in a circle, or on for too long. */
  readonly isEndless: boolean;
  /** The request's query, without the parameters that chose the redirect. */
  readonly search: string;
}

/** Follows the stored redirects that start at an address. Where a page lives, only one with a query can. */
export async function traceRedirects(asked: Asked, sources: RedirectSources, needsQuery = false): Promise<Trace> {
  const seen = new Set<string>();
  const hops: string[] = [];
  let { search } = asked;
  for (let current: Asked | undefined = asked; current;) {
    const here = withParameterList(
      pathAt(current.visit, current.visit.segments).toLowerCase(),
      parametersOf(current.search),
    );
    if (seen.has(here) || seen.size >= MOST_HOPS) return { hops, isEndless: true, search };
    seen.add(here);
    const found = await storedTarget(current, sources, needsQuery && current === asked);
    if (!found) break;
    if (current === asked) search = withoutParameters(search, found.used);
    hops.push(found.to);
    const next = askedAt(found.to, current.visit);
    current = next && !isLive(next.visit) ? next : undefined;
  }
  return { hops, isEndless: false, search };
}

/** The address at the end of the stored redirects that start here. Nothing if none does, or if they never end. */
export async function followStoredRedirects(asked: Asked, sources: RedirectSources): Promise<string | undefined> {
  const { hops, isEndless } = await traceRedirects(asked, sources);
  return isEndless ? undefined : hops.at(-1);
}

export function isLive(visit: Visit): boolean {
  return visit.segments.length === 0 || findPage(visit)?.isRealAddress === true;
}

/** The most particular spelling first: as asked, with the visit's locale, then without a locale. */
export function spellingsOf({ visit: { site, locale, segments }, path: askedPath }: Asked): string[] {
  // A site on a domain of its own has no slug in its addresses, but its stored redirects carry it, to keep them its own.
  const siteSlugs = site.isMain ? [[]] : [site.pathSlug, site.slug].flatMap((slug) => (slug ? [[slug]] : []));
  const unprefixed = siteSlugs.map((slug) => [...slug, ...segments]);
  const asAsked = site.isMain || site.pathSlug ? [askedPath] : [];
  const paths = [...asAsked, ...unprefixed.map((path) => [locale.urlCode, ...path]), ...unprefixed];
  return [...new Set(paths.map(comparablePath))];
}

async function storedTarget(
  asked: Asked,
  sources: RedirectSources,
  needsQuery: boolean,
): Promise<{ to: string; used: readonly string[] } | undefined> {
  const { visit } = asked;
  const spellings = spellingsOf(asked);
  const queries = [...queriesFor(asked.search), ...(needsQuery ? [] : [[]])];
  const candidates = new Map(queries.flatMap((used) => spellings.map((path) => [withParameterList(path, used), used])));
  const stored = candidates.size === 0 ? [] : await sources.content.redirects([...candidates.keys()]);
  const [{ target, used } = {}] = [...candidates].flatMap(([address, parameters]) =>
    stored.filter(({ previousUrl }) => previousUrl === address).map((one) => ({ ...one, used: parameters })),
  );
  if (!target || !used) return undefined;

  const targetPage = target.kind === 'page' ? visit.tree.byId(target.pageId) : undefined;
  const resolved = (await linkResolverFor([target], visit, sources.productLinks))(target);
  const revealsToken = targetPage !== undefined && visit.tree.hasSecretAddress(targetPage);
  const leadsNowhere = !resolved || resolved.mode === 'action' || revealsToken || resolved.to.startsWith('#');
  return leadsNowhere ? undefined : { to: resolved.to, used };
}

/** Nothing for an address that is not the network's. */
export function askedAt(address: string, from: Visit): Asked | undefined {
  const url = isLocalPath(address) || URL.canParse(address) ? new URL(address, from.site.origin) : undefined;
  if (!url || !from.network.origins.includes(url.origin) || !decodePath(url.pathname).ok) return undefined;
  const path = readWrittenAddress(url.pathname).segments;
  const { site, locale, segments } = parseAddress(from.network, url.hostname, path);
  return {
    visit: { ...from, site, locale: locale ?? (site === from.site ? from.locale : site.defaultLocale), segments },
    path,
    search: url.search,
  };
}
