import type { Subscriber } from '~/domain/enquiries/subscriber';
import { searchOf } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { rowsResponse } from '~/ui/staff/office.server';

export interface SubscribersPage {
  readonly list: Paged<Subscriber>;
  readonly text: string;
}

export async function loadSubscribers({ context, url }: RequestArguments): Promise<SubscribersPage> {
  const { services, actor } = scopeOf(context);
  const { text, page } = searchOf(url.searchParams);
  return { text, list: orRefuse(await services.subscriberList.search(actor, text, page)) };
}

export async function unsubscribe({ context, request }: PageArguments): Promise<Answer> {
  const { services, actor, t } = scopeOf(context);
  orRefuse(await services.subscriberList.unsubscribe(actor, (await readForm(request))['id'] ?? ''));
  return done(t('staff.leads.subscribers.ended'));
}

export async function exportSubscribers(args: RequestArguments): Promise<Response> {
  const { services, actor } = scopeOf(args.context);
  return rowsResponse(args, 'subscribers', orRefuse(await services.subscriberList.export(actor)));
}
