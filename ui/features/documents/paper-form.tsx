import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from 'react-router';
import { Button } from '~/ui/kit/button';
import { SelectField, TextArea, TextField, type Option } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FormFields } from '~/ui/kit/form';
import { useFormat } from '~/ui/kit/use-format';
import type { PaperReply } from './paper.server';

export function PaperForm({
  languages,
  failure,
  dueOn,
}: PaperReply & { readonly languages: readonly Option[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (dueOn) {
    return (
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- without scripts, nothing else brings the answer into view
      <div tabIndex={-1} autoFocus>
        <FlashMessage type="success">{t('record.paper.thanks', { date: format.date(dueOn) })}</FlashMessage>
      </div>
    );
  }
  return (
    <details className="paper-form no-print" open={failure && true}>
      <summary>{t('record.paper.title')}</summary>
      <Form method="post" noValidate preventScrollReset>
        <input type="hidden" name="intent" value="paper" />
        <FormFields failure={failure}>
          <TextField name="name" label={t('record.paper.name')} autoComplete="name" />
          <TextField name="email" type="email" label={t('enquiries.fields.email')} autoComplete="email" />
          <TextArea name="address" rows={4} label={t('record.paper.address')} />
          <SelectField name="language" label={t('enquiries.fields.language')} options={languages} />
          <Button type="submit" variant="secondary">
            {t('record.paper.send')}
          </Button>
        </FormFields>
      </Form>
    </details>
  );
}
