import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField, TextField, type Option } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';
import type { FormProps } from './public-form';

const FAMILY_NAME_FIRST = /^(?:hu|ja|zh)\b/;

export interface ContactFormProps extends FormProps {
  readonly countries: readonly Option[];
}

export function EmailField({ optional }: { readonly optional?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField name="email" type="email" label={t('enquiries.fields.email')} autoComplete="email" optional={optional} />
  );
}

export function ContactFields({ countries }: Pick<ContactFormProps, 'countries'>): ReactNode {
  const { t, i18n } = useTranslation();
  const names = [
    <TextField key="given" name="firstName" label={t('enquiries.fields.firstName')} autoComplete="given-name" />,
    <TextField key="family" name="lastName" label={t('enquiries.fields.lastName')} autoComplete="family-name" />,
  ];
  return (
    <>
      <FieldRow>{FAMILY_NAME_FIRST.test(i18n.language) ? names.toReversed() : names}</FieldRow>
      <EmailField />
      <FieldRow>
        <TextField name="company" label={t('enquiries.fields.company')} autoComplete="organization" />
        <SelectField
          name="country"
          label={t('enquiries.fields.country')}
          autoComplete="country"
          placeholder={t('form.choose')}
          options={countries}
        />
      </FieldRow>
    </>
  );
}
