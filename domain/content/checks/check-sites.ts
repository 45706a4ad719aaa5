import { isUnprefixed } from '~/domain/sites/addresses/areas';
import { looksLikeLocale } from '~/domain/sites/locale';
import type { ContentSnapshot } from '../import/snapshot';
import { isReservedSegment } from '../pages/slug-rules';
import { documentsIn, flawIf, repeatsIn, type ContentFlaw } from './check-flaw';

const subject = { kind: 'sites' } as const;

export function checkSites({ system: { sites }, navigations, portalSegment }: ContentSnapshot): ContentFlaw[] {
  const slugs = sites.flatMap(({ slug }) => slug?.toLowerCase() ?? []);
  const domains = sites.flatMap((site) => site.domains.map((domain) => domain.toLowerCase()));
  const [main, second] = sites.filter(({ slug }) => !slug);
  return [
    ...flawIf(!main, { subject, cause: 'there must be a main site: one without a slug' }),
    ...flawIf(second !== undefined, {
      subject,
      mention: second?.id,
      cause: `the site "${second?.id}" needs a slug; only the main site, "${main?.id}", has none`,
    }),
    ...[...repeatsIn(slugs, String), ...repeatsIn(domains, String)].map(([mention]) => ({
      subject,
      mention,
      cause: `two sites share "${mention}"`,
    })),
    ...slugs
      .filter((slug) => isReservedSegment(slug, portalSegment) || isUnprefixed([slug]) || looksLikeLocale(slug))
      .map((slug) => ({ subject, mention: `slug: ${slug}`, cause: `the slug "${slug}" is reserved` })),
    ...Object.keys(navigations)
      .filter((siteId) => !sites.some(({ id }) => id === siteId))
      .map((siteId) => ({ subject: { kind: 'navigation', siteId } as const, cause: `there is no site "${siteId}"` })),
  ];
}

export function checkHomePages(snapshot: ContentSnapshot): ContentFlaw[] {
  const drafts = new Map(documentsIn(snapshot, 'DRAFT').map(({ facts }) => [facts.id, facts]));
  const publishedIds = new Set(documentsIn(snapshot, 'PUBLISHED').map(({ facts }) => facts.id));

  return Object.entries(snapshot.navigations).flatMap(([siteId, versions]) =>
    Object.values(versions).flatMap(({ header: { homeItems } }) => {
      const navigation = { kind: 'navigation', siteId } as const;
      const wrongItems = homeItems.flatMap(({ pageId }) => {
        const facts = drafts.get(pageId);
        return flawIf(facts?.kind !== 'content' || facts.pageType !== 'Home' || facts.siteId !== siteId, {
          subject: navigation,
          mention: pageId,
          missingPageId: facts ? undefined : pageId,
          cause: `"${pageId}" must be a page of this site with "type: home"`,
        });
      });
      const hasUniversal = homeItems.some(
        ({ pageId, countries }) => countries.length === 0 && publishedIds.has(pageId),
      );
      const cause = 'the site needs a published home page that is not limited to some countries';
      return wrongItems.length > 0
        ? wrongItems
        : flawIf(!hasUniversal, { subject: navigation, mention: 'home', cause });
    }),
  );
}
