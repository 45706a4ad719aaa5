import type { PageFacts } from '../../content/pages/page';
import { inLanguage, type Language, type Localized } from '../../shared/language';
import type { Paged } from '../../shared/paging';
import type { PublicationState } from '../edition';

export const PAGE_GROUPS = ['content', 'story', 'mediaRelease', 'system', 'bin'] as const;
export type PageGroup = (typeof PAGE_GROUPS)[number];

/** What a list needs of a page. The store keeps it beside the page, so that a list reads no blocks. */
export interface PageOutline {
  readonly id: string;
  readonly facts: PageFacts;
  readonly titles: Localized<string>;
  readonly states: Localized<PublicationState>;
  /** Of the drafts beneath it, without those in the bin. */
  readonly childCount: number;
}

export interface OutlineQuery {
  readonly siteId?: string;
  /** Without one, all but the bin. */
  readonly group?: PageGroup;
  /** `null` asks for the top level. */
  readonly parentId?: string | null;
  /** Every word must be in a title or a slug. */
  readonly text?: string;
  readonly page: number;
  readonly pageSize: number;
}

export interface PageOutlines {
  /** Home pages first, then by title; articles newest first. */
  find(query: OutlineQuery): Promise<Paged<PageOutline>>;
  byIds(ids: readonly string[]): Promise<PageOutline[]>;
}

export function groupOf(facts: PageFacts): PageGroup {
  return facts.isBinned ? 'bin' : facts.kind;
}

export function titleIn({ id, facts, titles }: PageOutline, language: Language): string {
  return inLanguage(titles, { language, fallbackLanguage: facts.translationSourceLanguage }) ?? id;
}
