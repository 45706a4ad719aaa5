import { data } from 'react-router';
import { RESULTS_PER_PAGE, type Finding, type Findings } from '~/domain/search/search';
import { RESULT_TYPES, type ResultType } from '~/domain/search/search-index';
import { pageNumber } from '~/domain/shared/paging';
import { pathAt } from '~/domain/sites/addresses/address';
import { SEARCH_SEGMENT } from '~/domain/sites/addresses/areas';
import type { PageFrame } from '~/ui/frame/page-frame';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { notFound, type RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';

export interface SearchResult extends Omit<Finding, 'segments'> {
  readonly to: string;
}

export interface ResultsPage {
  readonly frame: PageFrame;
  readonly query: string;
  readonly type?: ResultType;
  /** Absent for a query that is too long. */
  readonly results?: Omit<Findings, 'items'> & { readonly items: readonly SearchResult[] };
}

export type ResultsAnswer = ReturnType<typeof data<ResultsPage>>;

export function isSearchAddress({ context }: RequestArguments): boolean {
  return scopeOf(context).visit.segments.join('/').toLowerCase() === SEARCH_SEGMENT;
}

/** Neither shared nor findable: one-off queries belong in no cache and no search engine. */
export async function loadResults(args: RequestArguments): Promise<ResultsAnswer> {
  const { services, visit, visitor, t } = scopeOf(args.context);
  const parameters = args.url.searchParams;
  const query = parameters.get('q')?.trim() ?? '';
  const type = RESULT_TYPES.find((known) => known === parameters.get('type'));
  const page = pageNumber(parameters.get('page'));
  const found = await services.search.find(visit, { query, type, page, pageSize: RESULTS_PER_PAGE });

  const frame = { title: t('search.title'), breadcrumbs: [{ text: t('search.title') }] };
  if (!found.ok) return data({ frame, query }, refusedWith('faulty'));
  if (page > found.value.pageCount) throw await notFound(args);

  const isMissed = found.value.counts.length === 0 || (found.value.areSimilar && page === 1 && !type);
  if (isMissed && !visitor.staff) services.missedSearches.count(query, visit.locale.language);
  const items = found.value.items.map(({ segments, ...finding }) => ({ ...finding, to: pathAt(visit, segments) }));
  const title = query === '' ? frame.title : `${frame.title}: ${query}`;
  return data({ frame: { ...frame, title }, query, type, results: { ...found.value, items } });
}
