import type { ReactNode } from 'react';
import { PageForm } from '../enquiries/page-form';
import './subscribe-section.css';

export function SubscribeSection({ title }: { readonly title: string }): ReactNode {
  return (
    <section className="story-subscribe no-print" data-theme="Light">
      <h2>{title}</h2>
      <PageForm name="subscribe" />
    </section>
  );
}
