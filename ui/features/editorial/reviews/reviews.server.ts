import type { ListedRequest } from '~/domain/editorial/reviews/page-reviews';
import type { Localized } from '~/domain/shared/language';
import { listQueryOf, LIST_PAGE_SIZE } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { WaitingSource } from '~/ui/staff/waiting';
import { elsewhere, type Elsewhere } from '../editing.server';
import { languageNamesFor } from '../names.server';

export interface ReviewsPage {
  readonly list: Paged<ListedRequest>;
  readonly languageNames: Localized<string>;
}

export async function loadReviews(args: RequestArguments): Promise<ReviewsPage | Elsewhere> {
  const { services, actor, visit } = scopeOf(args.context);
  if (!services.editing) return elsewhere(args);
  const { page } = listQueryOf(args.url.searchParams, [], { sort: '', isDescending: false });
  const requests = await services.editing.reviews.list(actor, visit.locale.language);
  return { list: pageOf(requests, page, LIST_PAGE_SIZE), languageNames: languageNamesFor(visit) };
}

export const waitingReviews: WaitingSource = async ({ services, actor, visit, t }) => {
  const requests = (await services.editing?.reviews.list(actor, visit.locale.language)) ?? [];
  const waiting = requests.filter(({ returned, writerId }) => !returned && writerId !== actor.staffId).length;
  const returned = requests.filter((request) => request.returned).length;
  return [
    { count: waiting, text: t('staff.reviews.waitingCount', { count: waiting }), path: 'reviews' },
    { count: returned, text: t('staff.reviews.returnedCount', { count: returned }), path: 'reviews' },
  ];
};
