import type { ReactNode } from 'react';
import { PageTitle } from '~/ui/frame/frame-head';
import { PageHeader } from '~/ui/kit/page-header';

interface StaffScreenProps {
  readonly title: string;
  readonly lead?: ReactNode;
  /** Above the title, such as the link back to the list. */
  readonly overline?: ReactNode;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function StaffScreen({ title, lead, overline, actions, children }: StaffScreenProps): ReactNode {
  return (
    <div className="container page">
      <PageTitle title={title} />
      <PageHeader compact {...{ title, lead, overline }}>
        {actions}
      </PageHeader>
      <div className="stack">{children}</div>
    </div>
  );
}
