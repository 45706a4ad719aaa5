import { pageNumber } from './paging';

/** What a staff list's address asks for. */
export interface ListQuery<Sort extends string> {
  readonly text: string;
  readonly sort: Sort;
  readonly isDescending: boolean;
  readonly page: number;
}

export const LIST_PAGE_SIZE = 50;
const LONGEST_TEXT = 200;

/** `sort=-name` sorts downwards. An unknown order gives way to the usual one. */
export function listQueryOf<Sort extends string>(
  query: URLSearchParams,
  sorts: readonly Sort[],
  usual: Pick<ListQuery<Sort>, 'sort' | 'isDescending'>,
): ListQuery<Sort> {
  const asked = query.get('sort') ?? '';
  const sort = sorts.find((known) => known === asked.replace(/^-/, ''));
  return {
    ...searchOf(query),
    ...(sort === undefined ? usual : { sort, isDescending: asked.startsWith('-') }),
  };
}

/** For a list that has only one order. */
export function searchOf(query: URLSearchParams): Pick<ListQuery<string>, 'text' | 'page'> {
  return { text: (query.get('text') ?? '').trim().slice(0, LONGEST_TEXT), page: pageNumber(query.get('page')) };
}
