import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SubscriptionStep } from '~/domain/enquiries/addresses';
import type { LinkState } from '~/domain/enquiries/subscriptions';
import { useDocumentData } from '~/ui/frame/document-data';
import type { PageFrame } from '~/ui/frame/page-frame';
import { Button, ButtonLink } from '~/ui/kit/button';
import { PageHeader } from '~/ui/kit/page-header';
import { PageForm } from './page-form';
import { subscribeForm } from './subscribe-form';

export interface SubscriptionPage {
  readonly frame: PageFrame;
  readonly step: SubscriptionStep;
  readonly state: LinkState;
}

export function SubscriptionScreen({ frame, step, state }: SubscriptionPage): ReactNode {
  const { t } = useTranslation();
  const { homePath } = useDocumentData();
  return (
    <div className="container page">
      <PageHeader title={frame.title} lead={t(`subscription.${step}.${state}.text`)} />
      {state === 'open' && (
        <form method="post">
          <Button type="submit">{t(`subscription.${step}.action`)}</Button>
        </form>
      )}
      {state === 'done' && (
        <div className="cluster">
          <ButtonLink to={homePath} variant="secondary">
            {t('subscription.home')}
          </ButtonLink>
        </div>
      )}
      {state === 'expired' && step === 'confirm' && <PageForm form={subscribeForm(t)} defaults={{ from: homePath }} />}
    </div>
  );
}
