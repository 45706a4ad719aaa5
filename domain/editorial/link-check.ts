import type { Block } from '~/domain/content/blocks/blocks';
import { referencesOf } from '~/domain/content/blocks/map-blocks';
import type { ContentPort } from '~/domain/content/content-port';
import { listedFileSlugs, releasedFileSlugs } from '~/domain/content/files/file-mentions';
import { linkResolverFor, type ProductLinks } from '~/domain/content/navigation/links';
import { findPage } from '~/domain/content/pages/find-page';
import { isReservedSegment } from '~/domain/content/pages/slug-rules';
import type { Visit } from '~/domain/content/visit';
import { followStoredRedirects } from '~/domain/routing/redirects';
import { followRouteRules, type RouteRule } from '~/domain/routing/route-rules';
import { parseAddress } from '~/domain/sites/addresses/address';
import { isUnprefixed, RELEASES_SEGMENT, STORIES_SEGMENT } from '~/domain/sites/addresses/areas';
import { destinationOf, type Link } from '~/domain/sites/addresses/link';
import { readWrittenAddress } from '~/domain/sites/addresses/path';
import { ALL_COUNTRIES } from '~/domain/sites/country';

/** The authors, or a feed. */
const NEWSROOM_SCREEN = /^contacts$|\./;

export interface BrokenLink {
  readonly kind: 'page' | 'product' | 'file' | 'address';
  /** An id, a slug or an address. */
  readonly target: string;
}

/** Finds the links that lead a visitor nowhere. Other people's sites are not asked. */
export type CheckLinks = (blocks: readonly Block[], visit: Visit) => Promise<BrokenLink[]>;

interface LinkSources {
  readonly content: Pick<ContentPort, 'redirects' | 'files'>;
  readonly productLinks: ProductLinks;
}

export function createLinkCheck(sources: LinkSources, routeRules: readonly RouteRule[]): CheckLinks {
  async function answers(address: string, from: Visit): Promise<boolean> {
    const url = URL.canParse(address, from.site.origin) ? new URL(address, from.site.origin) : undefined;
    if (!url) return false;
    const path = readWrittenAddress(url.pathname).segments;
    if (!from.network.origins.includes(url.origin) || isUnprefixed(path)) return true;

    const { site, locale = site.defaultLocale, segments } = parseAddress(from.network, url.hostname, path);
    const visit = { ...from, site, locale, segments };
    if (isOwnScreen(segments, visit) || findPage(visit) || followRouteRules(routeRules, path)) return true;
    return (await followStoredRedirects({ visit, path, search: url.search }, sources)) !== undefined;
  }

  async function brokenAmong(links: readonly Link[], visit: Visit): Promise<BrokenLink[]> {
    // What a country is not offered is left out there on purpose.
    const everywhere = { ...visit, locale: { ...visit.locale, country: ALL_COUNTRIES } };
    const resolve = await linkResolverFor(links, everywhere, sources.productLinks);
    const broken: BrokenLink[] = [];
    for (const link of links) {
      const resolved = resolve(link);
      const isWritten = (link.kind === 'path' || link.kind === 'external') && resolved?.mode !== 'action';
      if (!resolved || (isWritten && !(await answers(resolved.to, visit)))) broken.push(describe(link));
    }
    return broken;
  }

  async function missingFiles(blocks: readonly Block[], { locale, stage }: Visit): Promise<BrokenLink[]> {
    const slugs = [...listedFileSlugs(blocks), ...releasedFileSlugs(blocks)];
    const files = slugs.length === 0 ? [] : await sources.content.files(slugs, locale.language, stage);
    return slugs
      .filter((slug) => !files.some((file) => file.slug === slug))
      .map((target) => ({ kind: 'file', target }));
  }

  return async (blocks, visit) =>
    distinctLinks([...(await brokenAmong(referencesOf(blocks).links, visit)), ...(await missingFiles(blocks, visit))]);
}

export function distinctLinks(links: readonly BrokenLink[]): BrokenLink[] {
  return [...new Map(links.map((link) => [`${link.kind} ${link.target}`, link])).values()];
}

/** A story or a release lies beneath a screen's segment, but is a page. */
function isOwnScreen([first, second]: readonly string[], { site }: Visit): boolean {
  if (first === undefined) return true;
  const isNewsroom = first === STORIES_SEGMENT || first === RELEASES_SEGMENT;
  return isNewsroom
    ? second === undefined || NEWSROOM_SCREEN.test(second)
    : isReservedSegment(first, site.portalSegment);
}

const BROKEN_KINDS = {
  page: 'page',
  product: 'product',
  service: 'product',
  path: 'address',
  external: 'address',
} as const;

function describe(link: Link): BrokenLink {
  return { kind: BROKEN_KINDS[link.kind], target: destinationOf(link) };
}
