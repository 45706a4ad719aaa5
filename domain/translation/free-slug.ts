import type { ContentRules } from '~/domain/content/import/snapshot';
import type { PageFacts, PageHeading } from '~/domain/content/pages/page';
import { isHomePage } from '~/domain/content/pages/page-tree';
import { reserverOf, shareACountry } from '~/domain/content/pages/slug-rules';
import { inLanguage, type Language, type Localized } from '~/domain/shared/language';
import type { SystemData } from '~/domain/sites/site';

const LONGEST_SLUG = 120;

/** The addresses in use. */
export interface Neighbourhood extends ContentRules {
  readonly pages: readonly (PageFacts & { readonly headings: Localized<PageHeading> })[];
  readonly sites: SystemData['sites'];
}

/** Lower-case words of any script, joined by hyphens. Empty if the text has no letter or digit. */
export function slugOf(text: string): string {
  const words = text
    .normalize('NFC')
    .toLowerCase()
    .slice(0, LONGEST_SLUG)
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? '';
}

/** The wanted slug, numbered if another page, a site or one of the product's own screens has it. */
export function freeSlug(wanted: string, page: PageFacts, language: Language, around: Neighbourhood): string {
  const homeIds = new Set(around.pages.filter(isHomePage).map(({ id }) => id));
  // A home page adds no segment, so the pages beneath it are at the top level.
  const parentOf = (facts: PageFacts): string | undefined =>
    facts.kind === 'content' && !homeIds.has(facts.parentId ?? '') ? facts.parentId : undefined;
  const isRival = (other: PageFacts): boolean =>
    other.id !== page.id &&
    other.siteId === page.siteId &&
    other.kind === page.kind &&
    parentOf(other) === parentOf(page) &&
    shareACountry(page, other);

  const taken = new Set(
    around.pages
      .filter(isRival)
      .map(({ headings }) =>
        inLanguage(headings, { language, fallbackLanguage: around.fallbackLanguage })
          ?.slug.normalize('NFC')
          .toLowerCase(),
      ),
  );
  const holder = { page, isTopLevel: parentOf(page) === undefined };
  const isFree = (slug: string): boolean =>
    !taken.has(slug.toLowerCase()) && reserverOf(slug, holder, around) === undefined;

  let slug = wanted;
  for (let number = 2; !isFree(slug); number++) slug = `${wanted}-${number}`;
  return slug;
}
