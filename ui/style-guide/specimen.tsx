import type { ReactNode } from 'react';
import { PageHeader } from '../kit/page-header';

export function ChapterPage({
  title,
  lead,
  children,
}: {
  readonly title: string;
  readonly lead: string;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <div className="container page">
      <PageHeader title={title} lead={lead} />
      {children}
    </div>
  );
}

export function Specimen({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <section className="specimen">
      <h2>{title}</h2>
      <div className="stack">{children}</div>
    </section>
  );
}
