import type { ShownForm } from '~/domain/enquiries/forms/shown-form';
import type { Overview } from '~/domain/newsroom/addresses';
import type { Article } from '~/domain/newsroom/articles';
import type { Author, StorySetting } from '~/domain/newsroom/stories';
import type { Timestamp } from '~/domain/shared/clock';
import { urlAt } from '~/domain/sites/addresses/address';
import { RELEASES_SEGMENT, STORIES_SEGMENT } from '~/domain/sites/addresses/areas';
import type { PageBody } from '~/ui/features/content/blocks/page-body';
import type { PageFrame } from '~/ui/frame/page-frame';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { loadPage, locatePage, type LoadedPage } from '../content/load-page.server';
import { feedOf, overviewCrumb } from './overview.server';

interface ArticleFacts {
  readonly id: string;
  readonly publicationDate: Timestamp;
  readonly overviewPath: string;
  /** Absent for what is not public. */
  readonly shareUrl?: string;
}

export type ShownStory = ArticleFacts & StorySetting & { readonly kind: 'story'; readonly feedback?: ShownForm };
export type ShownRelease = ArticleFacts & { readonly kind: 'mediaRelease'; readonly adhoc: boolean };

export interface ArticlePage extends LoadedPage {
  /** Absent while the page asks for its password, and for a page of another kind at such an address. */
  readonly article?: ShownStory | ShownRelease;
}

export async function loadArticle(args: PageArguments): Promise<ArticlePage> {
  const scope = scopeOf(args.context);
  const { services, visit } = scope;
  const page = await locatePage(args);
  const { frame, body } = await loadPage(args, page);
  if (!body || (page.kind !== 'story' && page.kind !== 'mediaRelease')) return { frame, body };

  const overview: Overview = page.kind === 'story' ? STORIES_SEGMENT : RELEASES_SEGMENT;
  const crumb = overviewCrumb(scope, overview);
  const facts: ArticleFacts = {
    id: page.id,
    publicationDate: page.publicationDate,
    overviewPath: crumb.to,
    shareUrl: frame.canonical && urlAt(visit, visit.segments),
  };
  const article: ShownStory | ShownRelease =
    page.kind === 'story'
      ? {
          ...facts,
          kind: page.kind,
          ...(await services.stories.settingOf(page, visit)),
          feedback: await services.showForm('feedback', visit.locale),
        }
      : { ...facts, kind: page.kind, adhoc: page.adhoc };
  const authors = article.kind === 'story' ? article.authors : [];
  return {
    body,
    article,
    frame: {
      ...frame,
      // An article opens with its own heading, whatever its first block is.
      coverHero: false,
      breadcrumbs: [crumb, { text: body.title }],
      shareType: 'article',
      feed: feedOf(scope, overview),
      structuredData: [structuredArticle({ page, frame, body, authors }, scope)],
    },
  };
}

interface ArticleParts {
  readonly page: Article;
  readonly frame: PageFrame;
  readonly body: PageBody;
  readonly authors: readonly Author[];
}

function structuredArticle({ page, frame, body, authors }: ArticleParts, { services, visit }: RequestScope): object {
  const company = { '@type': 'Organization', name: services.siteSettings.company.name, url: visit.site.origin };
  const people = authors.map(({ name, to }) => ({ '@type': 'Person', name, url: visit.site.origin + to }));
  return {
    '@type': page.kind === 'story' ? 'Article' : 'NewsArticle',
    headline: body.title,
    description: body.description,
    image: frame.shareImage,
    datePublished: page.publicationDate,
    inLanguage: body.fallback?.language ?? visit.locale.language,
    mainEntityOfPage: frame.canonical,
    author: people.length > 0 ? people : [company],
    publisher: company,
  };
}
