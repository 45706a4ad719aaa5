import type { ReactNode } from 'react';
import { classNames } from './class-names';
import './table.css';

interface TableProps {
  /** Names the region for those who scroll it by keyboard. */
  readonly label: string;
  /** On a phone each row becomes a card, and each cell shows its `data-label`. */
  readonly stacked?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Table({ label, stacked, className, children }: TableProps): ReactNode {
  return (
    <div className="table-region" role="region" aria-label={label} tabIndex={0}>
      <table className={classNames('table', stacked && 'table--stacked', className)}>{children}</table>
    </div>
  );
}

export interface Fact {
  readonly label: string;
  readonly value: ReactNode;
}

/** Labelled values. One without a value is left out. */
export function Facts({ facts }: { readonly facts: readonly Fact[] }): ReactNode {
  return (
    <dl className="facts">
      {facts
        .filter(({ value }) => value !== undefined && value !== null && value !== '')
        .map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
