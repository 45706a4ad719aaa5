import { inLanguage, inListOrder, languagesOf, mapLocalized, type Language } from '~/domain/shared/language';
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

  const pathOf = (page: PageSummary, language: Language): readonly string[] =>
    branchOf(page).flatMap((step) => {
      const slug = inLanguage(step.headings, { language, fallbackLanguage })?.slug ?? step.id;
      return segmentsOf(step, slug === TOKEN_SLUG ? (tokens[step.siteId] ?? slug) : slug);
    });

  const pathLanguagesOf = (page: PageSummary): Language[] =>
    inListOrder([fallbackLanguage, ...branchOf(page).flatMap((step) => languagesOf(step.headings))]);

  const slugIndex = new Map<string, Set<PageSummary>>();
  for (const page of pages) {
    for (const language of new Set(branchOf(page).flatMap((step) => languagesOf(step.headings)))) {
      const path = pathOf(page, language);
      if (path.length === 0) continue;
      const key = slugKey(page.siteId, path.at(-1) ?? HOME_SLUG, path.at(-2) ?? HOME_SLUG);
      slugIndex.set(key, (slugIndex.get(key) ?? new Set<PageSummary>()).add(page));
    }
  }

  const guardOf = (page: PageSummary): PageSummary | undefined =>
    branchOf(page).findLast((step) => step.protection.kind !== 'none');
  const hasSecretAddress = (page: PageSummary): boolean => branchOf(page).some(needsToken);

  return {
    pages,
    byId,
    bySlug: (siteId, slug, parentSlug) => [...(slugIndex.get(slugKey(siteId, slug, parentSlug)) ?? [])],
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
  const written = pages.filter((page) => languagesOf(page.headings).length > 0);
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
