import { inLanguage, INTERFACE_LANGUAGES } from '~/domain/shared/language';
import { addressFrom, parseAddress, placeOn, type Place } from '~/domain/sites/addresses/address';
import { belongsToMainSite, isUnprefixed, PRODUCTS_SEGMENT, SERVICES_SEGMENT } from '~/domain/sites/addresses/areas';
import {
  isSafeAbsoluteAddress,
  isSafeAddress,
  type Link,
  type PageLink,
  type ResolvedLink,
} from '~/domain/sites/addresses/link';
import { encodePath, readWrittenAddress } from '~/domain/sites/addresses/path';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { isOfferedIn } from '~/domain/sites/country';
import { languagesOfNetwork, siteById } from '~/domain/sites/network';
import type { Site } from '~/domain/sites/site';
import type { PageSummary } from '../pages/page';
import type { Visit } from '../visit';

export interface LinkedProduct {
  readonly name: string;
  /** Its path after the locale. */
  readonly segments: readonly string[];
}

/** The products and services that are offered to the visitor, by slug. */
export type LinkedProducts = ReadonlyMap<string, LinkedProduct>;

type Destination = Pick<ResolvedLink, 'to' | 'mode' | 'target'> & { readonly name?: string };

const ACTION_PREFIX = 'action:';
const HARD_PREFIX = 'hard:';

/**
 * Nothing for a link that is empty, unsafe, or leads to something that this visitor cannot reach.
 * Without `products`, a product link takes the fallback route.
 */
export function resolveLink(link: Link, visit: Visit, products?: LinkedProducts): ResolvedLink | undefined {
  const destination = destinationOf(link, visit, products);
  if (!destination) return undefined;
  const { name = '', ...address } = destination;
  const text = link.text ? link.text.replaceAll('{{name}}', () => name) : name;
  return { ...address, text, analyticsValue: analyticsValueOf(link) };
}

function destinationOf(link: Link, visit: Visit, products?: LinkedProducts): Destination | undefined {
  switch (link.kind) {
    case 'page':
      return pageDestination(link, visit);
    case 'path':
      return writtenDestination(link.path, visit);
    case 'external':
      return writtenDestination(link.url, visit);
    case 'product':
      return productDestination(PRODUCTS_SEGMENT, link.productSlug, visit, products);
    case 'service':
      return productDestination(SERVICES_SEGMENT, link.serviceSlug, visit, products);
  }
}

function destinationAt(visit: Visit, place: Place, segments: readonly string[], suffix = ''): Destination {
  // Another site or locale has another frame and other texts, so the browser loads it afresh.
  const staysHere = place.site === visit.site && place.locale === visit.locale;
  return { to: addressFrom(visit, place, segments) + suffix, mode: staysHere ? 'internal' : 'external' };
}

/** Where a page is for this visitor; nothing if its site is gone or it is not offered in their country. */
export function placeOfPage(page: PageSummary, visit: Visit): Place | undefined {
  const site = siteById(visit.network, page.siteId);
  const place = site && placeOn(visit.network, site, visit);
  return place && isOfferedIn(page.countries, place.locale.country) ? place : undefined;
}

function pageDestination(link: PageLink, visit: Visit): Destination | undefined {
  const page = visit.tree.byId(link.pageId);
  const place = page && placeOfPage(page, visit);
  if (!page || !place) return undefined;

  const parameters = link.pageParameters?.trim() ?? '';
  const suffix = parameters === '' || /^[?#]/.test(parameters) ? parameters : `?${parameters}`;
  return {
    ...destinationAt(visit, place, visit.tree.pathOf(page, place.locale.language), suffix),
    ...(link.openInNewTab && { target: '_blank' }),
    name: inLanguage(page.headings, visit.locale)?.title,
  };
}

function productDestination(
  root: string,
  slug: string,
  visit: Visit,
  products?: LinkedProducts,
): Destination | undefined {
  const product = products ? products.get(slug) : { name: slug, segments: [root, slug] };
  if (!slug || !product) return undefined;
  return {
    ...destinationAt(visit, placeOn(visit.network, visit.network.main, visit), product.segments),
    name: product.name,
  };
}

function writtenDestination(written: string, visit: Visit): Destination | undefined {
  const address = written.trim();
  if (address.startsWith(ACTION_PREFIX)) return { to: address.slice(ACTION_PREFIX.length), mode: 'action' };
  if (address.startsWith(HARD_PREFIX)) {
    const to = address.slice(HARD_PREFIX.length);
    return isSafeAddress(to) ? { to, mode: 'external' } : undefined;
  }
  if (isSafeAbsoluteAddress(address) || address.startsWith('#')) return { to: address, mode: 'external' };
  if (address === '' || /^[^/?#]*:|^[/\\]{2}/.test(address)) return undefined;
  return localDestination(address, visit);
}

function localDestination(address: string, visit: Visit): Destination {
  const { segments, suffix } = readWrittenAddress(address);
  if (isUnprefixed(segments)) return { to: encodePath(segments) + suffix, mode: 'external' };

  const parsed = parseAddress(visit.network, new URL(visit.site.origin).hostname, segments);
  const namesLocale = parsed.localeTag !== undefined && namesLanguage(parsed.localeTag, visit);
  const path = namesLocale || parsed.localeTag === undefined ? parsed.segments : segments;
  const site = siteOfPath(visit, parsed.siteSlug === undefined ? undefined : parsed.site, path);
  const place = namesLocale
    ? { site, locale: nearestLocale(visit.network, site, parsed.localeTag) }
    : placeOn(visit.network, site, visit);
  return destinationAt(visit, place, path, suffix);
}

/** `/hr` is as likely a page as Croatian, so a rare language counts only where the site has it. */
function namesLanguage(tag: string, { network }: Visit): boolean {
  const code = tag.slice(0, 2).toLowerCase();
  return [...INTERFACE_LANGUAGES, ...languagesOfNetwork(network)].some((language) => language === code);
}

function siteOfPath(visit: Visit, namedSite: Site | undefined, path: readonly string[]): Site {
  return namedSite ?? (belongsToMainSite(path, visit.site.portalSegment) ? visit.network.main : visit.site);
}

function analyticsValueOf(link: Link): string | undefined {
  if (link.kind === 'page') return link.pageId;
  if (link.kind === 'product') return link.productSlug;
  return link.kind === 'service' ? link.serviceSlug : undefined;
}
