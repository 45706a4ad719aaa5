import { placeOfPage, resolveLink } from '~/domain/content/navigation/resolve-link';
import type { PageSummary } from '~/domain/content/pages/page';
import type { Visit } from '~/domain/content/visit';
import type { Image } from '~/domain/media/image';
import type { Timestamp } from '~/domain/shared/clock';
import { bestLanguage, type Language } from '~/domain/shared/language';
import type { ResolvedLink } from '~/domain/sites/addresses/link';

export type Story = Extract<PageSummary, { kind: 'story' }>;
export type MediaRelease = Extract<PageSummary, { kind: 'mediaRelease' }>;
export type Article = Story | MediaRelease;

export interface ArticleTeaser {
  readonly id: string;
  /** Its text is the title. */
  readonly link: ResolvedLink;
  readonly leadText?: string;
  readonly image?: Image;
  readonly publicationDate: Timestamp;
  /** Not the visitor's, where the article lacks that. */
  readonly language: Language;
}

export function listedStories(visit: Visit): Story[] {
  const stories = visit.tree.pages.filter((page) => page.kind === 'story');
  return listed(stories, visit);
}

export function listedReleases(visit: Visit): MediaRelease[] {
  const releases = visit.tree.pages.filter((page) => page.kind === 'mediaRelease');
  return listed(releases, visit);
}

/** Every list and feed starts here: what the visitor may be told of, newest first. */
function listed<Kind extends Article>(articles: readonly Kind[], visit: Visit): Kind[] {
  return articles
    .filter((article) => visit.tree.isListed(article) && placeOfPage(article, visit))
    .toSorted(
      (one, other) =>
        Date.parse(other.publicationDate) - Date.parse(one.publicationDate) || one.id.localeCompare(other.id),
    );
}

export function teaserOf(article: Article, visit: Visit): ArticleTeaser | undefined {
  const language = bestLanguage(article.headings, visit.locale);
  const link = resolveLink({ kind: 'page', pageId: article.id }, visit);
  if (!language || !link) return undefined;
  const { description, image } = article.headings[language] ?? {};
  return { id: article.id, link, leadText: description, image, publicationDate: article.publicationDate, language };
}
