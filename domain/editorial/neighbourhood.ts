import { seemingFileSlugs } from '~/domain/content/files/file-mentions';
import type { ContentSnapshot, StagedPage } from '~/domain/content/import/snapshot';
import { allNavigationLinks } from '~/domain/content/navigation/navigation-items';
import { fileSlugsOf, mention, slugMentionsOf } from '~/domain/content/pages/mentions';
import type { PageDocument } from '~/domain/content/pages/page';
import type { Link } from '~/domain/sites/addresses/link';
import { differsOnlyInBlocks, withEditions } from './edition';
import type { PageChange, PublishingStore } from './publishing-store';

type Navigations = Pick<ContentSnapshot, 'navigations'>;

const documentsOf = ({ draft, published }: StagedPage): PageDocument[] => (published ? [draft, published] : [draft]);
export const parentIdsOf = ({ facts }: Pick<PageDocument, 'facts'>): string[] =>
  facts.kind === 'content' && facts.parentId ? [facts.parentId] : [];
const everyNavigation = ({ navigations }: Navigations) =>
  Object.values(navigations).flatMap((versions) => Object.values(versions));
const menuLinksOf = (content: Navigations): Link[] => everyNavigation(content).flatMap(allNavigationLinks);
const homePageIdsOf = (content: Navigations): string[] =>
  everyNavigation(content).flatMap(({ header }) => header.homeItems.map(({ pageId }) => pageId));

export function menuPageIdsOf(content: Navigations): string[] {
  return [
    ...homePageIdsOf(content),
    ...menuLinksOf(content).flatMap((link) => (link.kind === 'page' ? link.pageId : [])),
  ];
}

/**
 * The part of the content on which a change depends and acts, so that publishing does not grow with the site. It gives
 * the same plan as the whole. Its files are only those whose access may change, each with every page that offers it.
 */
export async function neighbourhoodOf(
  { pageId, editions }: PageChange,
  store: PublishingStore,
): Promise<ContentSnapshot> {
  const [page] = await store.pages([pageId]);
  return page
    ? neighbourhoodAround(page, withEditions(page, editions), store)
    : { ...(await store.records()), pages: [], files: [] };
}

/** The same for a change to either stage. A new page has no state before. */
export async function neighbourhoodAround(
  page: StagedPage | undefined,
  changed: StagedPage,
  store: PublishingStore,
): Promise<ContentSnapshot> {
  const records = await store.records();
  const pages = new Map<string, StagedPage>(page && [[page.draft.facts.id, page]]);

  /** Resolves with those that are new. */
  async function add(ids: readonly string[]): Promise<StagedPage[]> {
    const added = await store.pages([...new Set(ids)].filter((id) => !pages.has(id)));
    for (const page of added) pages.set(page.draft.facts.id, page);
    return added;
  }

  const reachesOthers =
    !differsOnlyInBlocks(page?.published, changed.published) || !differsOnlyInBlocks(page?.draft, changed.draft);

  for (let level = reachesOthers ? [changed] : []; level.length > 0;) {
    level = await add(await store.mentioning(level.map(({ draft }) => mention('parent', draft.facts.id))));
  }
  const branchIds = new Set(pages.keys());
  const documents = [...pages.values(), changed].flatMap(documentsOf);

  // A menu's item shows its files only while the page that it leads to is open.
  const inMenus = seemingFileSlugs(menuLinksOf(records));
  const slugs = new Set([
    ...documents.flatMap(fileSlugsOf),
    ...records.files
      .filter(({ protectedBy }) => protectedBy !== undefined && branchIds.has(protectedBy))
      .map(({ slug }) => slug),
    ...(reachesOthers ? inMenus : []),
  ]);
  const files = records.files.filter(({ slug }) => slugs.has(slug));

  const mentions = [
    ...files.map(({ slug }) => mention('file', slug)),
    ...(reachesOthers ? documents.flatMap(slugMentionsOf) : []),
  ];
  await add([
    ...(await store.mentioning([...new Set(mentions)])),
    ...files.flatMap(({ protectedBy }) => protectedBy ?? []),
    ...(inMenus.some((slug) => slugs.has(slug)) ? menuPageIdsOf(records) : []),
    ...(reachesOthers ? homePageIdsOf(records) : []),
  ]);

  for (let level = [...pages.values(), changed]; level.length > 0;) {
    level = await add(level.flatMap(documentsOf).flatMap(parentIdsOf));
  }
  // In the store's order, by which the first of several pages that guard a file is chosen.
  return { ...records, files, pages: [...pages].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, staged]) => staged) };
}
