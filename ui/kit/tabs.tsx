import type { ReactNode } from 'react';
import { Link } from './link';
import './navigation.css';

export interface Tab {
  readonly to: string;
  readonly label: ReactNode;
  readonly isCurrent: boolean;
}

/** `scrollIntoView` would also move the page. */
function centreInRow(tab: HTMLElement | null): void {
  const row = tab?.parentElement;
  if (!tab || !row) return;
  const [inner, outer] = [tab.getBoundingClientRect(), row.getBoundingClientRect()];
  row.scrollBy({ left: (inner.left + inner.right - outer.left - outer.right) / 2 });
}

/** Links to views of the same thing, each with an address of its own. */
export function Tabs({ label, tabs }: { readonly label: string; readonly tabs: readonly Tab[] }): ReactNode {
  return (
    <nav className="tabs no-print" aria-label={label}>
      {tabs.map((tab) => (
        <Link
          key={tab.to}
          to={tab.to}
          aria-current={tab.isCurrent ? 'page' : undefined}
          ref={tab.isCurrent ? centreInRow : undefined}
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
