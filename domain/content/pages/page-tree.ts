import { inLanguage, inListOrder, languagesOf, mapLocalized, type Language } from '~/domain/shared/language';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import type { Versions } from '~/domain/sites/addresses/alternates';
import { RELEASES_SEGMENT, STORIES_SEGMENT } from '~/domain/sites/addresses/areas';
import { HOME_SLUG, TOKEN_SLUG, type PageFacts, type PageSummary } from './page';

/** The pages of one stage, by id and by address. */
export interface PageTree {
  /** Only the pages that can be reached: one beneath a missing parent cannot. */
  readonly pages: readonly PageSummary[];
  byId(id: string): PageSummary | undefined;
  /** Those that have this slug, beneath a parent with that one, in any language. */
  bySlug(siteId: string, slug: string, parentSlug: string): readonly PageSummary[];
  /** From the top-level ancestor down to the page itself. */
  branchOf(page: PageSummary): readonly PageSummary[];
  /** A page that lacks the language goes by its fallback language's slug. */
  pathOf(page: PageSummary, language: Language): readonly string[];
  /** The languages that its paths are made from. In any other it has the fallback language's path. */
  pathLanguagesOf(page: PageSummary): readonly Language[];
  versionsOf(page: PageSummary): Versions;
  /** The nearest protected page of the branch: protection covers all beneath it. */
  guardOf(page: PageSummary): PageSummary | undefined;
  /** Whether its path holds the site's token. */
  hasSecretAddress(page: PageSummary): boolean;
  /** Whether search, sitemaps, feeds and navigations may name it. */
  isListed(page: PageSummary): boolean;
  /** Where this one is a request's own view of a tree: that tree, which all requests share. */
  readonly unwatched?: PageTree;
}

/** `tokens` holds each site's secret path segment, by site id. */
export function buildPageTree(
  all: readonly PageSummary[],
  tokens: Readonly<Record<string, string>>,
  fallbackLanguage: Language,
): PageTree {
  const branches = reachableBranches(all.filter((page) => !needsToken(page) || tokens[page.siteId]));
  const branchOf = (page: PageSummary): readonly PageSummary[] => branches.get(page.id) ?? [page];
  const byId = (id: string): PageSummary | undefined => branches.get(id)?.at(-1);
  const pages = all.filter((page) => branches.has(page.id));

  function segmentsIn(step: PageSummary, language: Language): string[] {
    const slug = inLanguage(step.headings, { language, fallbackLanguage })?.slug ?? step.id;
    return segmentsOf(step, slug === TOKEN_SLUG ? (tokens[step.siteId] ?? slug) : slug);
  }
  const pathOf = (page: PageSummary, language: Language): readonly string[] =>
    branchOf(page).flatMap((step) => segmentsIn(step, language));

  const pathLanguagesOf = (page: PageSummary): Language[] =>
    inListOrder([fallbackLanguage, ...branchOf(page).flatMap((step) => languagesOf(step.headings))]);

  // Cheap enough to make at each publication: only the pages that are asked for get their paths worked out.
  const byOwnSlug = new Map<string, Set<PageSummary>>();
  for (const page of pages) {
    for (const language of languagesOf(page.headings)) {
      const slug = segmentsIn(page, language).at(-1)?.toLowerCase();
      if (slug !== undefined) byOwnSlug.set(slug, (byOwnSlug.get(slug) ?? new Set<PageSummary>()).add(page));
    }
  }
  const addressesOf = memoizeByIdentity((page: PageSummary) => {
    const paths = pathLanguagesOf(page).map((language) => pathOf(page, language));
    return new Set(paths.map((path) => slugKey(page.siteId, path.at(-1) ?? HOME_SLUG, path.at(-2) ?? HOME_SLUG)));
  });
  function bySlug(siteId: string, slug: string, parentSlug: string): PageSummary[] {
    const key = slugKey(siteId, slug, parentSlug);
    return [...(byOwnSlug.get(slug.toLowerCase()) ?? [])].filter((page) => addressesOf(page).has(key));
  }

  const guardOf = (page: PageSummary): PageSummary | undefined =>
    branchOf(page).findLast((step) => step.protection.kind !== 'none');
  const hasSecretAddress = (page: PageSummary): boolean => branchOf(page).some(needsToken);

  return {
    pages,
    byId,
    bySlug,
    branchOf,
    pathOf,
    pathLanguagesOf,
    versionsOf: (page) => ({
      paths: mapLocalized(page.headings, (_heading, language) => pathOf(page, language)),
      countries: page.countries,
    }),
    guardOf,
    hasSecretAddress,
    isListed: (page) =>
      !guardOf(page) && !hasSecretAddress(page) && !(page.kind === 'system' && page.variant === 'error'),
  };
}

export function isHomePage(page: PageFacts): boolean {
  return page.kind === 'content' && page.pageType === 'Home';
}

function segmentsOf(page: PageSummary, slug: string): string[] {
  switch (page.kind) {
    case 'content':
      return isHomePage(page) ? [] : [slug.normalize('NFC')];
    case 'story':
      return [STORIES_SEGMENT, slug.normalize('NFC')];
    case 'mediaRelease':
      return [RELEASES_SEGMENT, slug.normalize('NFC')];
    case 'system':
      return [page.variant];
  }
}

function needsToken(page: PageSummary): boolean {
  return Object.values(page.headings).some((heading) => heading.slug === TOKEN_SLUG);
}

function slugKey(siteId: string, slug: string, parentSlug: string): string {
  return JSON.stringify([siteId, parentSlug.toLowerCase(), slug.toLowerCase()]);
}

function reachableBranches(pages: readonly PageSummary[]): Map<string, readonly PageSummary[]> {
  const written = pages.filter((page) => !page.isBinned && languagesOf(page.headings).length > 0);
  const pagesById = new Map(written.map((page) => [page.id, page]));

  const climb = (top: PageSummary, below: readonly PageSummary[]): readonly PageSummary[] | undefined => {
    if (top.kind !== 'content' || top.parentId === undefined) return [top, ...below];
    const parent = pagesById.get(top.parentId);
    return parent && !below.includes(parent) && parent !== top ? climb(parent, [top, ...below]) : undefined;
  };

  const branches = new Map<string, readonly PageSummary[]>();
  for (const page of written) {
    const branch = climb(page, []);
    if (branch) branches.set(page.id, branch);
  }
  return branches;
}
