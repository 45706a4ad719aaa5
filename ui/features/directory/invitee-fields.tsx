import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { INVITATION_DAYS } from '~/domain/directory/person';
import { SelectField, TextField, type Option } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';

export function InviteeFields({ languages }: { readonly languages: readonly Option[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <p className="small muted">{t('userAdmin.explain.invite', { days: INVITATION_DAYS })}</p>
      <TextField name="email" type="email" autoComplete="off" label={t('userAdmin.fields.email')} />
      <FieldRow>
        <TextField name="firstName" autoComplete="off" label={t('userAdmin.fields.firstName')} />
        <TextField name="lastName" autoComplete="off" label={t('userAdmin.fields.lastName')} />
      </FieldRow>
      <SelectField name="language" label={t('userAdmin.fields.language')} options={languages} />
    </>
  );
}
