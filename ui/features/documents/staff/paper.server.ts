import { PAPER_SEGMENTS, type PaperRequest } from '~/domain/documents/paper-requests';
import { pageNumber, type Paged } from '~/domain/shared/paging';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { usualRefusal } from '~/ui/staff/office.server';
import type { WaitingSource } from '~/ui/staff/waiting';

export interface PaperPage {
  readonly list: Paged<PaperRequest>;
  readonly areSent: boolean;
  readonly today: string;
}

export async function loadPaper({ context, url: { searchParams } }: RequestArguments): Promise<PaperPage> {
  const { services, actor } = scopeOf(context);
  const areSent = searchParams.has('sent');
  const list = orRefuse(await services.paperRequests.list(actor, areSent, pageNumber(searchParams.get('page'))));
  return { list, areSent, today: services.today() };
}

export async function settlePaper({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const { id = '', intent } = await readForm(request);
  const outcome = await scope.services.paperRequests.settle(
    scope.actor,
    id,
    intent === 'discard' ? 'discarded' : 'sent',
  );
  return outcome.ok ? done(scope.t('staff.office.saved')) : usualRefusal(scope, outcome.error);
}

export const waitingPaper: WaitingSource = async ({ services, actor, t }) => {
  const open = await services.paperRequests.list(actor, false, 1);
  if (!open.ok) return [];
  const { total: count, items } = open.value;
  const isUrgent = items.some(({ dueOn }) => dueOn <= services.today());
  return [{ count, isUrgent, text: t('staff.documents.paper.waiting', { count }), path: PAPER_SEGMENTS.join('/') }];
};
