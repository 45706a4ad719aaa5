import type { PageSummary } from './pages/page';
import type { PageTree } from './pages/page-tree';

// Besides its scopes, a shared response names what it was made from, so that a publication drops only those that it outdates.

/** Any page's title, address, protection or being there at all. */
export const ALL_HEADINGS = 'headings';
/** The day on which any page last changed. */
export const ALL_DATES = 'dates';
/** Which stories there are about a product. */
export const ALL_STORIES = 'stories';

export const headingTag = (pageId: string): string => `heading-${encodeURIComponent(pageId)}`;
export const bodyTag = (pageId: string): string => `body-${encodeURIComponent(pageId)}`;
export const mediaTag = (mediaId: string): string => `media-${mediaId}`;

/** A header holds some thousand bytes at most. */
const MOST_HEADING_TAGS = 30;

export function condensed(tags: ReadonlySet<string>): string[] {
  const others = [...tags].filter((tag) => !tag.startsWith(headingTag('')));
  const isAll = tags.has(ALL_HEADINGS) || tags.size - others.length > MOST_HEADING_TAGS;
  return isAll ? [...new Set([...others, ALL_HEADINGS])] : [...tags];
}

/** The same tree, which tells of each page that is looked up in it. What lies above a page changes with it. */
export function watchedTree(tree: PageTree, note: (tag: string) => void): PageTree {
  return {
    ...tree,
    unwatched: tree,
    get pages(): readonly PageSummary[] {
      note(ALL_HEADINGS);
      return tree.pages;
    },
    byId(id) {
      note(headingTag(id));
      return tree.byId(id);
    },
    bySlug(...address) {
      const found = tree.bySlug(...address);
      for (const { id } of found) note(headingTag(id));
      return found;
    },
  };
}
