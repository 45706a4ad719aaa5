import type { ReactNode } from 'react';
import './office.css';

interface OfficeSectionProps {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** One part of a record's screen. */
export function OfficeSection({ title, actions, children }: OfficeSectionProps): ReactNode {
  return (
    <section className="office-section box stack">
      <header className="cluster">
        <h2>{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** A second, quieter line. */
export function Aside({ children }: { readonly children: ReactNode }): ReactNode {
  return children ? <span className="office-note">{children}</span> : null;
}
