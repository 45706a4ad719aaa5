import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isGiving, type AdministratorAction } from '~/domain/directory/access';
import type { AccessView, MembershipView, UserView } from '~/domain/directory/user-admin/user-view';
import { SelectField } from '~/ui/kit/fields';
import type { DialogExit } from '~/ui/kit/use-task';
import { UserTypeField } from '../choice-fields';
import { CommandDialog } from './command-dialog';

export interface AccessTask {
  readonly kind: 'access';
  readonly intent: AdministratorAction;
  readonly user: UserView;
  readonly membership: MembershipView;
  /** Absent when an application is added, which the dialog then asks for. */
  readonly access?: AccessView;
}

interface AccessDialogProps extends DialogExit {
  readonly task: AccessTask;
  readonly adminPath: string;
}

export function AccessDialog({ task: { intent, user, membership, access }, ...dialog }: AccessDialogProps): ReactNode {
  const { t } = useTranslation();
  const [application, setApplication] = useState(access?.application);
  const { id: organizationId, name: organization } = membership.organization;

  return (
    <CommandDialog
      {...dialog}
      {...{ user, intent }}
      label={access ? undefined : t('userAdmin.actions.addApplication')}
      hidden={access ? { organizationId, application } : { organizationId, isNew: 'true' }}
      defaults={{ userType: access?.userType }}
    >
      <p>
        <strong>{access && t(`applications.${access.application}.name`)}</strong>
        <span className="user-admin__note">
          {user.name} · {organization}
        </span>
      </p>
      {!access && (
        <SelectField
          name="application"
          label={t('userAdmin.fields.application')}
          placeholder={t('form.choose')}
          options={membership.addable.map((value) => ({ value, label: t(`applications.${value}.name`) }))}
          onChange={({ target: { value } }) => setApplication(value || undefined)}
        />
      )}
      {application && isGiving(intent) && <UserTypeField chosen={[application]} />}
      {membership.status === 'active' && (
        <p className="small">
          {t(intent === 'withdraw' || intent === 'update' ? 'userAdmin.explain.atOnce' : 'userAdmin.explain.mailed')}
        </p>
      )}
    </CommandDialog>
  );
}
