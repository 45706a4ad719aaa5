import { data } from 'react-router';
import { fullNameOf } from '~/domain/directory/person';
import { invitationSchema } from '~/domain/directory/user-admin/commands';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { done, invalid, unlessUnavailable } from '~/ui/kit/answers.server';
import type { Answer, Problem, Reply } from '~/ui/kit/reply';
import { adminScopeOf, withApplications, type AdminScope } from '../admin-scope.server';
import { refused } from '../answers.server';

export async function inviteUser(args: PageArguments): Promise<Answer> {
  const scope = await adminScopeOf(args);
  const { services, viewer, t } = scope;
  const form = invitationSchema.safeParse(withApplications(await readForm(args.request), viewer));
  if (!form.success) return invalid(form.error);

  const failure = t('userAdmin.failed.invite', { name: fullNameOf(form.data) });
  return unlessUnavailable(failure, t, async () => {
    const outcome = await services.userChanges.invite(viewer, form.data);
    if (outcome.ok) return done(t('userAdmin.done.invited', { email: form.data.email }));
    if (outcome.error.reason !== 'exists') return refused(failure, outcome.error.reason, t);
    return data<Reply>({ problem: alreadyExists(outcome.error.userId, scope) }, refusedWith('conflict'));
  });
}

function alreadyExists(userId: string | undefined, { t, adminPath }: AdminScope): Problem {
  const title = t('userAdmin.exists.title');
  return userId === undefined
    ? {
        title,
        reason: t('userAdmin.exists.elsewhere'),
        offer: { field: 'evenIfKnown', text: t('userAdmin.exists.invite') },
      }
    : { title, link: { to: `${adminPath}/${encodeURIComponent(userId)}`, text: t('userAdmin.exists.profile') } };
}
