import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from 'react-router';
import { Button } from '../kit/button';
import { CopyButton } from '../kit/copy-button';
import { SelectField } from '../kit/fields';
import { FormFields } from '../kit/form';
import { PageHeader } from '../kit/page-header';
import type { EmailLinksData } from './email-links.server';
import './style-guide.css';

export function EmailLinksTool({ pages, locales, chosen, link }: EmailLinksData): ReactNode {
  const { t } = useTranslation();
  return (
    <main className="container page email-links">
      <PageHeader title={t('emailLinks.title')} lead={t('emailLinks.lead')} compact />
      <Form>
        <FormFields defaults={chosen}>
          <SelectField name="page" label={t('emailLinks.page')} options={pages} />
          <SelectField
            name="locale"
            label={t('picker.title')}
            options={locales}
            placeholder={t('emailLinks.readersLocale')}
          />
          <Button type="submit">{t('emailLinks.build')}</Button>
        </FormFields>
      </Form>
      <div role="status">
        {link && (
          <div className="box cluster">
            <a href={link}>{link}</a>
            <CopyButton text={link} small />
          </div>
        )}
      </div>
    </main>
  );
}
