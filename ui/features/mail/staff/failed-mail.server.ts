import type { FailedMail } from '~/domain/mail/failed-mail';
import { searchOf } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { usualRefusal } from '~/ui/staff/office.server';
import type { WaitingSource } from '~/ui/staff/waiting';

export interface FailedMailPage {
  readonly list: Paged<FailedMail>;
}

export async function loadFailedMail({ context, url }: RequestArguments): Promise<FailedMailPage> {
  const { services, actor } = scopeOf(context);
  return { list: orRefuse(await services.failedMails.list(actor, searchOf(url.searchParams).page)) };
}

export async function resendFailedMail({ context, request }: PageArguments): Promise<Answer> {
  const scope = scopeOf(context);
  const outcome = await scope.services.failedMails.resend(scope.actor, (await readForm(request))['id'] ?? '');
  return outcome.ok ? done(scope.t('staff.office.saved')) : usualRefusal(scope, outcome.error);
}

export const waitingMail: WaitingSource = async ({ services, actor, t }) => {
  const failed = await services.failedMails.list(actor, 1);
  const count = failed.ok ? failed.value.total : 0;
  return [{ text: t('staff.start.failedMail', { count }), count, path: 'failed-mail', isUrgent: true }];
};
