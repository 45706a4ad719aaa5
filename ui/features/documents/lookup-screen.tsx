import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from 'react-router';
import { ContactPanel } from '~/ui/features/identity/portal/contact-panel';
import { Button } from '~/ui/kit/button';
import { SelectField, TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FieldRow, FormFields } from '~/ui/kit/form';
import { PageHeader } from '~/ui/kit/page-header';
import { Documents } from './document-list';
import type { PaperReply } from './paper.server';
import type { LookupData } from './record.server';

export function LookupScreen(page: LookupData & { readonly paper?: PaperReply }): ReactNode {
  const { t } = useTranslation();
  const { frame, models, typed, pattern, documents, paper, contact } = page;
  return (
    <div className="container page">
      <PageHeader compact title={frame.title} lead={t('record.lookup.lead')} />
      <div className="portal-columns">
        <div className="stack">
          <Form key={JSON.stringify(typed)} preventScrollReset>
            <FormFields defaults={typed}>
              <FieldRow>
                <SelectField
                  name="model"
                  label={t('machines.model')}
                  placeholder={t('form.choose')}
                  options={models.map((value) => ({ value, label: value }))}
                  required
                />
                <TextField name="serial" label={t('machines.serialNumber')} dir="ltr" autoComplete="off" required />
              </FieldRow>
              <Button type="submit">{t('record.lookup.send')}</Button>
            </FormFields>
          </Form>
          {pattern && <FlashMessage type="warning">{t('record.lookup.pattern', { pattern })}</FlashMessage>}
          {documents && <Documents shown={documents} paper={paper} />}
        </div>
        <ContactPanel {...contact} />
      </div>
    </div>
  );
}
