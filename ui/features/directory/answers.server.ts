import { data } from 'react-router';
import type { Refusal } from '~/domain/directory/user-admin/situation';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { RequestScope } from '~/ui/http/request.server';
import type { Answer, Reply } from '~/ui/kit/reply';

export function refused(title: string, refusal: Refusal, t: RequestScope['t']): Answer {
  const { status } = refusedWith(refusal);
  const problem = { title, reason: t(`userAdmin.refusals.${refusal}`), isFinal: status === 404 || status === 409 };
  return data<Reply>({ problem }, { status });
}
