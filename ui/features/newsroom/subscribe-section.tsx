import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageForm } from '../enquiries/page-form';
import { subscribeForm } from '../enquiries/subscribe-form';
import './subscribe-section.css';

export function SubscribeSection({ title }: { readonly title: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="story-subscribe no-print" data-theme="Light">
      <h2>{title}</h2>
      <PageForm form={subscribeForm(t)} />
    </section>
  );
}
