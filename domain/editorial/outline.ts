import type { MenuItem, Menus } from '~/domain/content/navigation/menus';
import type { PageSummary } from '~/domain/content/pages/page';
import { isHomePage } from '~/domain/content/pages/page-tree';
import type { Visit } from '~/domain/content/visit';
import { inLanguage } from '~/domain/shared/language';
import type { PublicationState } from './edition';

export interface OutlineItem {
  readonly title: string;
  /** A hidden menu item may lead to an address that is no page, or nowhere. */
  readonly pageId?: string;
  readonly address?: string;
  readonly state?: PublicationState;
  readonly isScheduled?: boolean;
  readonly isProtected?: boolean;
  readonly countries: readonly string[];
  readonly children: readonly OutlineItem[];
}

export interface OutlineGroup {
  readonly name: 'home' | 'content' | 'hidden' | 'story' | 'mediaRelease' | 'system';
  readonly items: readonly OutlineItem[];
}

export type MarksOf = (page: PageSummary) => Pick<OutlineItem, 'state' | 'isScheduled'>;

/** Every page of the visit's site, by kind, and the menu items that visitors do not see. */
export function outlineOf({ tree, site, locale }: Visit, menus: Menus | undefined, marksOf: MarksOf): OutlineGroup[] {
  const titleOf = (page: PageSummary): string => inLanguage(page.headings, locale)?.title ?? page.id;
  const pages = tree.pages
    .filter(({ siteId }) => siteId === site.id)
    .toSorted((a, b) => dateOf(b).localeCompare(dateOf(a)) || titleOf(a).localeCompare(titleOf(b), locale.language));

  const childrenByParent = new Map<string | undefined, PageSummary[]>();
  for (const page of pages.filter(({ kind }) => kind === 'content').filter((content) => !isHomePage(content))) {
    const parentId = tree.branchOf(page).at(-2)?.id;
    childrenByParent.set(parentId, [...(childrenByParent.get(parentId) ?? []), page]);
  }

  const itemOf = (page: PageSummary): OutlineItem => ({
    ...marksOf(page),
    title: titleOf(page),
    pageId: page.id,
    isProtected: page.protection.kind !== 'none',
    countries: menus?.header.homeItems.find(({ pageId }) => pageId === page.id)?.countries ?? page.countries,
    children: (childrenByParent.get(page.id) ?? []).map(itemOf),
  });
  const ofKind = (name: 'story' | 'mediaRelease' | 'system'): OutlineGroup => ({
    name,
    items: pages.filter(({ kind }) => kind === name).map(itemOf),
  });

  const groups: OutlineGroup[] = [
    { name: 'home', items: pages.filter(isHomePage).map(itemOf) },
    { name: 'content', items: (childrenByParent.get(undefined) ?? []).map(itemOf) },
    ofKind('story'),
    ofKind('mediaRelease'),
    ofKind('system'),
    { name: 'hidden', items: menus ? hiddenItemsOf(menus) : [] },
  ];
  return groups.filter(({ items }) => items.length > 0);
}

function dateOf(page: PageSummary): string {
  return 'publicationDate' in page ? page.publicationDate : '';
}

function hiddenItemsOf({ header, footer }: Menus): OutlineItem[] {
  const itemOf = ({ title, pageId, link, countries, items }: MenuItem): OutlineItem => ({
    title,
    pageId,
    address: link?.mode === 'action' ? undefined : link?.to,
    countries,
    children: items.map(itemOf),
  });
  const hiddenIn = (item: MenuItem): MenuItem[] => {
    if (item.hidden) return [item];
    return item.hideSubItems ? [...item.items] : item.items.flatMap(hiddenIn);
  };
  const topItems = header.topItems.map((top) => ({ ...top, items: top.sections.flatMap(({ items }) => items) }));
  return [...topItems, ...footer.sections.flatMap(({ items }) => items)].flatMap(hiddenIn).map(itemOf);
}
