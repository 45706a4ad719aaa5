import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import type { FormFailure } from '~/ui/kit/form-state';
import { PageHeader } from '~/ui/kit/page-header';
import type { FormPage } from './form-page.server';
import { PageForm } from './page-form';
import { SentNotice } from './sent-notice';

interface FormScreenProps {
  readonly page: FormPage;
  readonly failure?: FormFailure;
}

export function FormScreen({ page, failure }: FormScreenProps): ReactNode {
  const { t } = useTranslation();
  const { form, defaults, isSent } = page;
  return (
    <div className="container page">
      <PageHeader title={page.frame.title} lead={!isSent && form.lead} />
      <div className="stack measure">
        {page.isLinkExpired && <FlashMessage type="warning">{t('enquiries.whitepaper.expired')}</FlashMessage>}
        {isSent ? (
          <>
            <SentNotice text={form.sent} />
            <div className="cluster">
              <ButtonLink to={page.backTo} variant="secondary">
                {t('enquiries.back')}
              </ButtonLink>
            </div>
          </>
        ) : (
          <PageForm form={form} defaults={defaults} failure={failure} />
        )}
      </div>
    </div>
  );
}
