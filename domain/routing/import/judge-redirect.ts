import { ROOT_SLUGS } from '~/domain/catalogue/classification-tree';
import type { ProductPort } from '~/domain/catalogue/product-port';
import type { ContentPort } from '~/domain/content/content-port';
import { resolveLink } from '~/domain/content/navigation/resolve-link';
import { findPage } from '~/domain/content/pages/find-page';
import { isReservedSegment } from '~/domain/content/pages/slug-rules';
import { pathAt } from '~/domain/sites/addresses/address';
import { areaOf, ENQUIRY_SEGMENT, isUnprefixed } from '~/domain/sites/addresses/areas';
import { targetOf } from '~/domain/sites/addresses/link-target';
import { parametersOf } from '~/domain/sites/addresses/old-address';
import { askedAt, isLive, MOST_HOPS, traceRedirects, type Asked, type RedirectSources } from '../redirects';
import { followRouteRules, type RouteRule } from '../route-rules';
import { namesLocale, type RedirectRow } from './redirect-rows';

export interface Surroundings {
  /** With the redirects as they will be. */
  readonly sources: RedirectSources;
  readonly content: Pick<ContentPort, 'files'>;
  readonly products: Pick<ProductPort, 'link'>;
  readonly routeRules: readonly RouteRule[];
}

export interface Verdict {
  /** A fault stops the import. */
  readonly kind: 'fault' | 'notice';
  readonly cause: string;
}

const KINDS = ['product', 'service'] as const;

async function answersAt({ visit, path }: Asked, { content, products, routeRules }: Surroundings): Promise<boolean> {
  const { segments, locale } = visit;
  const [first = '', second] = segments;
  const kind = KINDS.find((one) => ROOT_SLUGS[one] === first);
  if (segments.length === 0 || findPage(visit) || followRouteRules(routeRules, path)) return true;
  if (second === undefined) return isReservedSegment(first, visit.site.portalSegment) || isUnprefixed(path);
  if (kind) return (await products.link(kind, segments.at(-1)?.toLowerCase() ?? '', locale.language)) !== undefined;
  if (first === 'file') return (await content.files([second], locale.language, 'PUBLISHED')).length > 0;
  return first === ENQUIRY_SEGMENT || areaOf(segments, visit.site.portalSegment) !== 'public' || isUnprefixed(path);
}

/** An outside address is taken on trust. */
async function hasTarget({ target, asked: { visit } }: RedirectRow, around: Surroundings): Promise<boolean> {
  if (target.kind === 'page') {
    const page = visit.tree.byId(target.pageId);
    return page !== undefined && !visit.tree.hasSecretAddress(page);
  }
  const resolved = resolveLink(target, visit);
  const next = resolved && askedAt(resolved.to, visit);
  return next ? answersAt(next, around) : resolved !== undefined;
}

const placeOf = ({ visit, search }: Asked): string =>
  `${visit.site.origin}${pathAt(visit, visit.segments).toLowerCase()}?${parametersOf(search).join('&')}`;

/** Lists of a move often name every page, also those that stay. */
export function staysInPlace({ target, asked }: RedirectRow): boolean {
  const resolved = target.kind === 'path' ? resolveLink(target, asked.visit) : undefined;
  const next = resolved && askedAt(resolved.to, asked.visit);
  return next !== undefined && placeOf(next) === placeOf(asked);
}

async function isTaken(asked: Asked, around: Surroundings): Promise<boolean> {
  const { visit } = asked;
  if (isUnprefixed(asked.path) || followRouteRules(around.routeRules, asked.path)) return true;
  if (!namesLocale(asked)) return isLive(visit) && asked.search === '';
  return findPage(visit) ? isLive(visit) : answersAt(asked, around);
}

/** Tries a row as a visitor would. Nothing if it simply works. */
export async function judgeRedirect(row: RedirectRow, around: Surroundings): Promise<Verdict | undefined> {
  const { previousUrl, asked, target } = row;
  const { hops, isEndless } = await traceRedirects(asked, around.sources);
  const way = [previousUrl, ...hops].join(' → ');
  if (isEndless) {
    const isLoop = hops.length < MOST_HOPS;
    return {
      kind: 'fault',
      cause: `the redirects form ${isLoop ? 'a loop' : 'a chain that is too long to follow'}: ${way}`,
    };
  }
  if (hops.length <= 1 && !(await hasTarget(row, around))) {
    return { kind: 'fault', cause: `${targetOf(target)} does not exist, or is not published` };
  }
  if (staysInPlace(row)) return { kind: 'notice', cause: `${previousUrl} stays where it is, and is left out` };
  if (await isTaken(asked, around)) {
    return {
      kind: 'notice',
      cause: `the site itself answers at ${previousUrl}, so this applies only once it no longer does`,
    };
  }
  return hops.length > 1
    ? { kind: 'notice', cause: `the redirects form a chain, which visitors pass in one step: ${way}` }
    : undefined;
}
