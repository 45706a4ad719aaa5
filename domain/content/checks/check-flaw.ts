import { languagesOf, type Language } from '~/domain/shared/language';
import type { ContentSnapshot } from '../import/snapshot';
import type { PageDocument, PageFacts, PageText, Stage } from '../pages/page';
import { buildPageTree, type PageTree } from '../pages/page-tree';

export interface PageSubject {
  readonly kind: 'page';
  readonly facts: PageFacts;
  readonly stage: Stage;
  /** Absent for what the languages share. */
  readonly language?: Language;
}

export type Subject =
  | PageSubject
  | { readonly kind: 'navigation'; readonly siteId: string }
  | { readonly kind: 'sites' | 'languages' | 'redirects' | 'files' | 'news' | 'storyCategories' | 'storyContacts' };

/** Something wrong with the content, whatever it is written in. */
export interface ContentFlaw {
  readonly subject: Subject;
  /** The words at fault, by which a folder finds the line. */
  readonly mention?: string;
  readonly cause: string;
  /** Set when the flaw is only that this page is not there. */
  readonly missingPageId?: string;
}

export const STAGES: readonly Stage[] = ['PUBLISHED', 'DRAFT'];

export function documentsIn({ pages }: ContentSnapshot, stage: Stage): PageDocument[] {
  return pages.flatMap(({ draft, published }) => (stage === 'DRAFT' ? draft : (published ?? [])));
}

/** Every text of every page, in both stages. */
export function textsOf(snapshot: ContentSnapshot): { subject: PageSubject; text: PageText }[] {
  return STAGES.flatMap((stage) =>
    documentsIn(snapshot, stage).flatMap(({ facts, texts }) =>
      languagesOf(texts).flatMap((language) => {
        const text = texts[language];
        return text ? [{ subject: { kind: 'page', facts, stage, language } as const, text }] : [];
      }),
    ),
  );
}

/** As if every site had its secret path segment. */
export function treeOf(snapshot: ContentSnapshot, stage: Stage): PageTree {
  const summaries = documentsIn(snapshot, stage).map(({ facts, texts }) => ({
    ...facts,
    headings: texts,
    isPublished: stage === 'PUBLISHED',
    updatedAt: '',
  }));
  return buildPageTree(summaries, anyTokens(snapshot.system), snapshot.fallbackLanguage);
}

export function anyTokens({ sites }: ContentSnapshot['system']): Record<string, string> {
  return Object.fromEntries(sites.map(({ id }) => [id, '{token}']));
}

export function flawIf(isWrong: boolean, flaw: ContentFlaw): ContentFlaw[] {
  return isWrong ? [flaw] : [];
}

/** The items whose key an earlier one has, each with that earlier one. */
export function repeatsIn<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, Item][] {
  const firsts = new Map<string, Item>();
  return items.flatMap((item): [Item, Item][] => {
    const first = firsts.get(keyOf(item));
    if (first === undefined) firsts.set(keyOf(item), item);
    return first === undefined ? [] : [[item, first]];
  });
}
