import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SubscribeForm } from '../enquiries/subscribe-form';
import './subscribe-section.css';

export function SubscribeSection(): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="story-subscribe no-print" data-theme="Light">
      <h2>{t('stories.subscribe')}</h2>
      <SubscribeForm />
    </section>
  );
}
