import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { INVITATION_DAYS } from '~/domain/directory/person';
import type { UserDetail } from '~/domain/directory/user-admin/user-queries';
import type { MembershipView } from '~/domain/directory/user-admin/user-view';
import { FlashMessage } from '~/ui/kit/flash-message';
import type { DialogExit } from '~/ui/kit/use-task';
import { RoleField } from '../choice-fields';
import { ColleagueField } from './colleague-field';
import { CommandDialog } from './command-dialog';

export interface MembershipTask {
  readonly kind: 'membership';
  readonly intent: 'resend' | 'renew' | 'setRole' | 'removeOrganization';
  readonly user: UserDetail;
  readonly membership: MembershipView;
}

interface MembershipDialogProps extends DialogExit {
  readonly task: MembershipTask;
  readonly adminPath: string;
  readonly isViewerInternal: boolean;
}

export function MembershipDialog({ task, isViewerInternal, ...dialog }: MembershipDialogProps): ReactNode {
  const { t } = useTranslation();
  const { intent, user, membership } = task;
  const { id: organizationId, name: organization } = membership.organization;
  const values = { name: user.name, email: user.email, organization, days: INVITATION_DAYS };
  const warning = isViewerInternal ? undefined : costOf(task);

  return (
    <CommandDialog {...dialog} {...{ user, intent }} hidden={{ organizationId }} defaults={{ role: membership.role }}>
      {(intent === 'resend' || intent === 'renew') && <p>{t('userAdmin.explain.resend', values)}</p>}
      {intent === 'setRole' && <RoleField />}
      {intent === 'removeOrganization' && (
        <>
          <p>{t('userAdmin.explain.removeOrganization', values)}</p>
          <ColleagueField colleagues={user.colleagues[organizationId] ?? []} />
        </>
      )}
      {warning && <FlashMessage type="warning">{t(`userAdmin.warnings.${warning}`, values)}</FlashMessage>}
    </CommandDialog>
  );
}

/** What the action takes from the external administrator who carries it out. */
function costOf({ intent, user }: MembershipTask): 'ownRights' | 'view' | undefined {
  if (user.isSelf && (intent === 'setRole' || intent === 'removeOrganization')) return 'ownRights';
  return intent === 'removeOrganization' && user.memberships.length === 1 ? 'view' : undefined;
}
