import type { ReactNode } from 'react';
import './page-header.css';

interface PageHeaderProps {
  readonly overline?: ReactNode;
  readonly title: ReactNode;
  readonly lead?: ReactNode;
  /** The smaller heading of a working screen. */
  readonly compact?: boolean;
  /** The page's main actions. */
  readonly children?: ReactNode;
}

export function PageHeader({ overline, title, lead, compact, children }: PageHeaderProps): ReactNode {
  return (
    <div className={compact ? 'page-header page-header--compact' : 'page-header'}>
      <div className="page-header__text">
        {overline && <p className="overline">{overline}</p>}
        <h1>{title}</h1>
        {lead && <p className="lead">{lead}</p>}
      </div>
      {children && <div className="cluster no-print">{children}</div>}
    </div>
  );
}
