import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CellChange } from '~/domain/transfer/cell-changes';
import './office.css';

export function CellChanges({ cells }: { readonly cells: readonly CellChange[] }): ReactNode {
  const { t } = useTranslation();
  if (cells.length === 0) return null;
  return (
    <dl className="cell-changes">
      {cells.map(({ column, before, after }) => (
        <div key={column}>
          <dt>{column}</dt>
          <dd className="office-text">
            {before && (
              <del>
                <span className="visually-hidden">{t('staff.office.before')} </span>
                {before}
              </del>
            )}
            {before && after && <span className="visually-hidden"> {t('staff.office.after')} </span>}
            {before && after ? <ins>{after}</ins> : after}
          </dd>
        </div>
      ))}
    </dl>
  );
}
