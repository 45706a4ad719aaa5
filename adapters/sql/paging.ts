import { sql, type SelectQueryBuilder } from 'kysely';
import { LIST_PAGE_SIZE } from '~/domain/shared/list-query';
import { countPages, type Paged } from '~/domain/shared/paging';

/** One page of a staff list. A page past the end gives the last one. The rows are counted only if the page cannot tell. */
export async function pagedOf<Tables, Name extends keyof Tables, Row>(
  matching: SelectQueryBuilder<Tables, Name, Row>,
  page: number,
): Promise<Paged<Row>> {
  const offset = (page - 1) * LIST_PAGE_SIZE;
  const items = (await matching.limit(LIST_PAGE_SIZE).offset(offset).execute()) as Row[];
  const isLast = items.length < LIST_PAGE_SIZE && (items.length > 0 || page === 1);
  const total = isLast ? offset + items.length : await countOf(matching);
  const pageCount = countPages(total, LIST_PAGE_SIZE);
  return page > pageCount ? pagedOf(matching, pageCount) : { items, page, pageCount, total };
}

export async function countOf<Tables, Name extends keyof Tables, Row>(
  matching: SelectQueryBuilder<Tables, Name, Row>,
): Promise<number> {
  const counted = matching
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'));
  return (await counted.$castTo<{ total: number }>().executeTakeFirstOrThrow()).total;
}

export const directionIn = ({ isDescending }: { readonly isDescending: boolean }): 'asc' | 'desc' =>
  isDescending ? 'desc' : 'asc';
