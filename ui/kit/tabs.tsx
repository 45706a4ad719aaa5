import type { ReactNode } from 'react';
import { Link } from './link';
import './navigation.css';

export interface Tab {
  readonly to: string;
  readonly label: ReactNode;
  readonly isCurrent: boolean;
}

/** Links to views of the same thing, each with an address of its own. */
export function Tabs({ label, tabs }: { readonly label: string; readonly tabs: readonly Tab[] }): ReactNode {
  return (
    <nav className="tabs no-print" aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.to} to={tab.to} aria-current={tab.isCurrent ? 'page' : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
