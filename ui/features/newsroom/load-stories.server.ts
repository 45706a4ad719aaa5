import { CONTACTS_PATH, contactPath } from '~/domain/newsroom/addresses';
import type { Author, StoryList } from '~/domain/newsroom/stories';
import { pageNumber } from '~/domain/shared/paging';
import { pathAt } from '~/domain/sites/addresses/address';
import { STORIES_SEGMENT } from '~/domain/sites/addresses/areas';
import type { Crumb, PageFrame } from '~/ui/frame/page-frame';
import { notFound, redirectResponse, type PageArguments, type RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { sharePublicly } from '~/ui/http/response-policy.server';
import type { LoadedPage } from '../content/load-page.server';
import { findableList, loadOpening, overviewCrumb, requirePage } from './overview.server';

export interface StoriesPage extends LoadedPage {
  readonly list: StoryList;
  readonly categorySlug?: string;
  readonly contactsPath: string;
}

export async function loadStories(args: PageArguments): Promise<StoriesPage> {
  const { services, visit } = scopeOf(args.context);
  const categorySlug = args.url.searchParams.get('category') || undefined;
  const page = pageNumber(args.url.searchParams.get('page'));
  const [opening, list] = await Promise.all([
    loadOpening(args, STORIES_SEGMENT, categorySlug ? 1 : page),
    services.stories.list(visit, { categorySlug }, page),
  ]);
  const isUnknown = categorySlug !== undefined && !list.categories.some(({ slug }) => slug === categorySlug);
  const moved = isUnknown && (await services.reception.storedRedirect(visit, args.url, true));
  if (moved) throw redirectResponse(moved);
  return { ...opening, list: await requirePage(args, list), categorySlug, contactsPath: pathAt(visit, CONTACTS_PATH) };
}

function contactsTrail(scope: RequestScope): Crumb[] {
  return [
    overviewCrumb(scope, STORIES_SEGMENT),
    { text: scope.t('stories.contacts.title'), to: pathAt(scope.visit, CONTACTS_PATH) },
  ];
}

export interface ContactsPage {
  readonly frame: PageFrame;
  readonly authors: readonly Author[];
}

export async function loadContacts({ context }: RequestArguments): Promise<ContactsPage> {
  const scope = scopeOf(context);
  const { services, visit, t } = scope;
  sharePublicly(context, 'content');
  return {
    authors: await services.stories.authors(visit),
    frame: {
      title: t('stories.contacts.title'),
      description: t('stories.contacts.lead'),
      breadcrumbs: contactsTrail(scope),
      ...findableList(visit, CONTACTS_PATH, 1),
    },
  };
}

export interface AuthorPage {
  readonly frame: PageFrame;
  readonly author: Author;
  readonly list: StoryList;
}

export async function loadAuthor(args: RequestArguments): Promise<AuthorPage> {
  const scope = scopeOf(args.context);
  const { services, visit } = scope;
  const wanted = visit.segments.at(-1)?.toLowerCase();
  const author = (await services.stories.authors(visit)).find(({ slug }) => slug.toLowerCase() === wanted);
  if (!author) throw await notFound(args);

  const page = pageNumber(args.url.searchParams.get('page'));
  const list = await requirePage(args, await services.stories.list(visit, { contactId: author.id }, page));
  sharePublicly(args.context, 'content');
  return {
    author,
    list,
    frame: {
      title: author.name,
      description: author.biography ?? author.role,
      breadcrumbs: [...contactsTrail(scope), { text: author.name }],
      ...findableList(visit, contactPath(author.slug), page),
    },
  };
}
