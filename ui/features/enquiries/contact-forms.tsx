import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CheckboxField, TextArea, TextField } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';
import { ContactFields, type ContactFormProps } from './contact-fields';
import { PublicForm } from './public-form';

export function ExpertForm({ countries, ...form }: ContactFormProps): ReactNode {
  const { t } = useTranslation();
  return (
    <PublicForm name="expert" {...form}>
      <TextField name="subject" label={t('enquiries.fields.subject')} optional />
      <TextArea name="message" label={t('enquiries.fields.message')} rows={4} />
      <ContactFields countries={countries} />
      <TextField name="telephone" type="tel" label={t('enquiries.fields.telephone')} autoComplete="tel" optional />
    </PublicForm>
  );
}

export function OssForm({ countries, ...form }: ContactFormProps): ReactNode {
  const { t } = useTranslation();
  return (
    <PublicForm name="oss" {...form}>
      <ContactFields countries={countries} />
      <FieldRow>
        <TextField name="product" label={t('enquiries.fields.product')} />
        <TextField name="serialNumber" label={t('enquiries.fields.serialNumber')} />
      </FieldRow>
      <TextArea name="message" label={t('enquiries.fields.details')} />
    </PublicForm>
  );
}

export function WhitepaperForm({ countries, ...form }: ContactFormProps): ReactNode {
  const { t } = useTranslation();
  return (
    <PublicForm name="whitepaper" hidden={['file']} {...form}>
      <ContactFields countries={countries} />
      <CheckboxField name="privacy" label={t('enquiries.fields.privacy')} />
    </PublicForm>
  );
}
