import { redirect } from 'react-router';
import { commandSchema, type Intent } from '~/domain/directory/user-admin/commands';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments } from '~/ui/http/refusals.server';
import { done, invalid, unlessUnavailable } from '~/ui/kit/answers.server';
import type { Answer } from '~/ui/kit/reply';
import { adminScopeOf, versioned, withApplications } from '../admin-scope.server';
import { refused } from '../answers.server';
import { queryAfterLeaving, withTickets } from './leaving.server';

const SENDS_INVITATION: readonly Intent[] = ['addOrganization', 'resend', 'renew'];

export async function applyCommand(args: PageArguments, userId: string): Promise<Answer> {
  const { services, viewer, portalPath, adminPath, t } = await adminScopeOf(args);
  const fields = await readForm(args.request);
  const form = commandSchema.safeParse(withApplications(fields, viewer));
  if (!form.success) return invalid(form.error);

  const { intent } = form.data;
  // Adding an application and granting it again are one action, with a message each.
  const failure = t(`userAdmin.failed.${intent === 'grant' && fields['isNew'] ? 'addApplication' : intent}`);
  return unlessUnavailable(failure, t, async () => {
    const outcome = await services.userChanges.apply(viewer, versioned(userId, fields), form.data);
    if (!outcome.ok) return refused(failure, outcome.error, t);
    if (!outcome.value.isStillAdministrator) throw redirect(portalPath);
    if (!outcome.value.isStillVisible) throw redirect(adminPath + queryAfterLeaving(outcome.value));

    const saved = t(SENDS_INVITATION.includes(intent) ? 'userAdmin.done.sent' : 'userAdmin.done.saved');
    const { text, isWarning } = withTickets(saved, outcome.value.ticketsHandedOver, t);
    return done(text, isWarning);
  });
}
