import type { Timestamp } from '../../shared/clock';
import type { Language, Localized } from '../../shared/language';
import type { Paged } from '../../shared/paging';
import { shapeOf, type PageShape } from '../drafts/working-copy';
import type { PublicationState } from '../edition';
import { parentIdsOf } from '../neighbourhood';
import { titleIn, type PageGroup, type PageOutline, type PageOutlines } from './page-outlines';

export interface TreeRow {
  readonly id: string;
  readonly title: string;
  readonly shape: PageShape;
  readonly depth: number;
  readonly states: Localized<PublicationState>;
  readonly isProtected: boolean;
  readonly countries: readonly string[];
  readonly date?: Timestamp;
  readonly childCount: number;
  readonly isOpen: boolean;
  /** The title of the page above it, where the list does not show that. */
  readonly within?: string;
}

export interface TreeQuery {
  readonly siteId: string;
  readonly group: PageGroup;
  /** The page that the list starts beneath. */
  readonly parentId?: string;
  readonly openIds: readonly string[];
  readonly text: string;
  readonly page: number;
  /** Of the titles. */
  readonly language: Language;
}

export const TREE_PAGE_SIZE = 20;

/** One page of one level, with the first page of each branch that is open. A search gives a flat list. */
export async function treeRowsOf(query: TreeQuery, outlines: PageOutlines): Promise<Paged<TreeRow>> {
  const { siteId, group, parentId = null, openIds, text, page, language } = query;
  const isFlat = text !== '' || group === 'bin';
  const scope = isFlat ? { text, group: group === 'bin' ? group : undefined } : { group, parentId };
  const found = await outlines.find({ ...scope, siteId, page, pageSize: TREE_PAGE_SIZE });
  const parents = isFlat ? await outlines.byIds(found.items.flatMap(parentIdsOf)) : [];

  async function rowsOf(level: readonly PageOutline[], depth: number): Promise<TreeRow[]> {
    const rows: TreeRow[] = [];
    for (const outline of level) {
      const { id, facts, states } = outline;
      const childCount = isFlat ? 0 : outline.childCount;
      const isOpen = childCount > 0 && openIds.includes(id);
      const parent = parents.find((one) => parentIdsOf(outline).includes(one.id));
      rows.push({
        id,
        depth,
        states,
        childCount,
        isOpen,
        title: titleIn(outline, language),
        shape: shapeOf(facts),
        isProtected: facts.protection.kind !== 'none',
        countries: facts.countries,
        date: 'publicationDate' in facts ? facts.publicationDate : undefined,
        within: parent && titleIn(parent, language),
      });
      if (!isOpen) continue;
      const children = await outlines.find({ siteId, group, parentId: id, page: 1, pageSize: TREE_PAGE_SIZE });
      rows.push(...(await rowsOf(children.items, depth + 1)));
    }
    return rows;
  }

  return { ...found, items: await rowsOf(found.items, 0) };
}
