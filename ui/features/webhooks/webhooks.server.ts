import { searchOf } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { stateOfDelivery, type Delivery, type DeliveryQuery, type DeliveryState } from '~/domain/webhooks/webhook';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { usualRefusal } from '~/ui/staff/office.server';

export interface ShownDelivery extends Pick<
  Delivery,
  'eventId' | 'target' | 'type' | 'createdAt' | 'attempts' | 'reply'
> {
  readonly state: DeliveryState;
  /** The sender of an enquiry, or the subscriber. A ticket is not the sales office's to read. */
  readonly email?: string;
}

export interface WebhooksPage {
  readonly list: Paged<ShownDelivery>;
  readonly query: DeliveryQuery;
  readonly targets: readonly string[];
}

export async function loadWebhooks({ context, url }: RequestArguments): Promise<WebhooksPage> {
  const { services, actor } = scopeOf(context);
  const query = { ...searchOf(url.searchParams), onlyFailing: url.searchParams.has('onlyFailing') };
  const found = orRefuse(await services.webhooks.log(actor, query));
  const items = found.items.map((delivery) => {
    const { eventId, target, type, createdAt, attempts, reply, about } = delivery;
    return {
      eventId,
      target,
      type,
      createdAt,
      attempts,
      reply,
      state: stateOfDelivery(delivery),
      email: type === 'ticket.created' ? undefined : about,
    };
  });
  return { query, list: { ...found, items }, targets: services.webhooks.targetNames };
}

export async function resendWebhook({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const { eventId = '', target = '' } = await readForm(request);
  const outcome = await scope.services.webhooks.resend(scope.actor, { eventId, target });
  return outcome.ok ? done(scope.t('staff.office.saved')) : usualRefusal(scope, outcome.error);
}
