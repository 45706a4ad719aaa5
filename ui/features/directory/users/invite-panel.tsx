import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { INVITATION_DAYS } from '~/domain/directory/person';
import { SelectField, TextField } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';
import { FormDialog } from '~/ui/kit/form-dialog';
import type { DialogExit } from '~/ui/kit/use-task';
import { OfferFields } from '../choice-fields';
import type { UsersData } from './users.server';

type InvitePanelProps = DialogExit & Pick<UsersData, 'organizations' | 'languages' | 'language'>;

export function InvitePanel({ organizations, languages, language, ...exit }: InvitePanelProps): ReactNode {
  const { t } = useTranslation();
  return (
    <FormDialog
      {...exit}
      variant="panel"
      title={t('userAdmin.actions.invite')}
      submitLabel={t('userAdmin.sendInvitation')}
      defaults={{ language, role: 'member' }}
    >
      <p className="small muted">{t('userAdmin.explain.invite', { days: INVITATION_DAYS })}</p>
      <TextField name="email" type="email" autoComplete="off" label={t('userAdmin.fields.email')} />
      <FieldRow>
        <TextField name="firstName" autoComplete="off" label={t('userAdmin.fields.firstName')} />
        <TextField name="lastName" autoComplete="off" label={t('userAdmin.fields.lastName')} />
      </FieldRow>
      <SelectField name="language" label={t('userAdmin.fields.language')} options={languages} />
      <OfferFields organizations={organizations} />
    </FormDialog>
  );
}
