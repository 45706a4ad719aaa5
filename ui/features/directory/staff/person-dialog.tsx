import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UserView } from '~/domain/directory/user-admin/user-view';
import { useApplications } from '~/ui/features/identity/portal/applications';
import { FormDialog } from '~/ui/kit/form-dialog';
import type { DialogExit } from '~/ui/kit/use-task';
import { applicationField } from '../application-field';
import { ApplicationsField, RoleField, UserTypeField } from '../choice-fields';
import { InviteeFields } from '../invitee-fields';
import type { CustomerPage } from './customers.server';

interface PersonDialogProps extends DialogExit, Pick<CustomerPage, 'organization' | 'languages'> {
  /** Without one, it invites. */
  readonly person?: UserView;
  readonly isFirst: boolean;
}

export function PersonDialog({ organization, languages, person, isFirst, ...exit }: PersonDialogProps): ReactNode {
  const { t, i18n } = useTranslation();
  const [membership] = person?.memberships ?? [];
  const held = membership?.access.filter(({ status }) => ['active', 'invited', 'inviteExpired'].includes(status));
  const [chosen, setChosen] = useState(held?.map(({ application }) => application) ?? organization.applications);
  const [defaults] = useState({
    role: membership?.role ?? (isFirst ? 'administrator' : 'member'),
    language: i18n.language,
    userType: held?.find(({ userType }) => userType)?.userType,
    ...Object.fromEntries(chosen.map((application) => [applicationField(application), 'on'])),
  });
  const offered = useApplications()
    .map(({ id }) => id)
    .filter((id) => organization.applications.includes(id) || held?.some(({ application }) => application === id));

  return (
    <FormDialog
      variant="panel"
      title={person?.name ?? t('userAdmin.actions.invite')}
      submitLabel={t(person ? 'staff.frame.save' : 'userAdmin.sendInvitation')}
      hidden={
        person ? { intent: 'access', personId: person.id, version: String(person.version) } : { intent: 'invite' }
      }
      defaults={defaults}
      {...exit}
    >
      {!person && (
        <>
          <InviteeFields languages={languages} />
        </>
      )}
      <RoleField />
      <ApplicationsField
        applications={offered}
        onToggle={(application, isChosen) =>
          setChosen(isChosen ? [...chosen, application] : chosen.filter((one) => one !== application))
        }
      />
      <UserTypeField chosen={chosen} />
    </FormDialog>
  );
}
