import { languagesOf } from '~/domain/shared/language';
import { isUnprefixed } from '~/domain/sites/addresses/areas';
import { isOfferedIn } from '~/domain/sites/country';
import type { SiteRules } from '~/domain/sites/site';
import { localesOfSite } from '~/domain/sites/site-locales';
import type { ContentSnapshot } from '../import/snapshot';
import { isReservedSegment } from '../pages/slug-rules';
import { documentsIn, flawIf, type ContentFlaw } from './check-flaw';
import { linksOf, type PlacedLink } from './check-links';
import { livePathsOf, localAddressOf, localPathOf } from './check-redirects';

/** Finds pages that no visitor reads in their own language. */
export function checkLanguages(snapshot: ContentSnapshot, rules: SiteRules): ContentFlaw[] {
  const { sites, countries } = snapshot.system;
  const locales = new Map(sites.map((site) => [site.id, localesOfSite(site, countries, rules)]));

  return documentsIn(snapshot, 'DRAFT').flatMap(({ facts, texts }) => {
    const languages = languagesOf(texts);
    const offered = (locales.get(facts.siteId) ?? []).filter(
      ({ country, isInternational }) =>
        isOfferedIn(facts.countries, country) && !(isInternational && facts.countries.length > 0),
    );
    const where = facts.countries.length > 0 ? facts.countries.join(', ') : 'any country';
    return flawIf(!offered.some(({ language }) => languages.includes(language)), {
      subject: { kind: 'page', facts, stage: 'DRAFT' },
      mention: 'countries',
      cause: `the site offers none of the page's languages (${languages.join(', ')}) in ${where}`,
    });
  });
}

/** Finds links to a path at which nothing answers. */
export function checkPaths(snapshot: ContentSnapshot, hasRouteRule: (path: string) => boolean): ContentFlaw[] {
  const answering = new Set([
    ...livePathsOf(snapshot),
    ...snapshot.redirects.map(({ previousUrl }) => localAddressOf(previousUrl).path),
  ]);

  function leadsSomewhere(path: string, { subject }: PlacedLink): boolean {
    const siteId = subject.kind === 'page' ? subject.facts.siteId : subject.kind === 'navigation' && subject.siteId;
    const siteSlug = snapshot.system.sites.find(({ id }) => id === siteId)?.slug;
    const first = path.split('/')[1] ?? '';
    const isOwnScreen = isReservedSegment(first, snapshot.portalSegment) || isUnprefixed([first]);
    return isOwnScreen || answering.has(path) || answering.has(`/${siteSlug}${path}`) || hasRouteRule(path);
  }

  return linksOf(snapshot).flatMap((placed) => {
    const written = localPathOf(placed.link);
    return flawIf(written !== undefined && !leadsSomewhere(localAddressOf(written).path, placed), {
      subject: placed.subject,
      mention: written,
      cause: `no published page has the address ${written}`,
    });
  });
}

/** Every product and service that the content names, as the flaw that it is if the catalogue lacks it. */
export function productMentionsOf(snapshot: ContentSnapshot): (ContentFlaw & { readonly mention: string })[] {
  const linked = linksOf(snapshot).flatMap(({ subject, link }) => {
    if (link.kind === 'product') return [{ subject, mention: link.productSlug }];
    return link.kind === 'service' ? [{ subject, mention: link.serviceSlug }] : [];
  });
  const ofStories = documentsIn(snapshot, 'DRAFT').flatMap(({ facts }) => {
    const subject = { kind: 'page', facts, stage: 'DRAFT' } as const;
    return facts.kind === 'story' ? facts.productSlugs.map((mention) => ({ subject, mention })) : [];
  });
  return [...linked, ...ofStories].map((named) => ({ ...named, cause: `the catalogue has no "${named.mention}"` }));
}
