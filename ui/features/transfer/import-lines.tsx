import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import type { OpenImport } from '~/domain/transfer/imports/import-desk';
import { LINE_GROUPS, type ImportLine } from '~/domain/transfer/imports/import-run';
import { Pagination } from '~/ui/kit/pagination';
import { Tabs } from '~/ui/kit/tabs';
import { useFormat } from '~/ui/kit/use-format';
import { CellChanges } from '~/ui/staff/cell-changes';

export function ImportLines({ run: { counts }, group, lines }: OpenImport): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { pathname } = useLocation();
  if (!group || !lines) return null;

  const tabs = LINE_GROUPS.filter((one) => counts[one]).map((one) => ({
    to: `${pathname}?show=${one}`,
    label: `${t(`staff.imports.groups.${one}`)} (${format.number(counts[one] ?? 0)})`,
    isCurrent: one === group,
  }));
  const placeOf = ({ sheet, row, column }: ImportLine): string =>
    [sheet, row && t('staff.imports.row', { row }), column].filter(Boolean).join(' · ') || t('staff.imports.file');
  const isProblem = group === 'refused' || group === 'leftOut';

  return (
    <>
      <Tabs label={t('staff.imports.outcome')} tabs={tabs} />
      <ul className="office-records" aria-label={t(`staff.imports.groups.${group}`)}>
        {lines.items.map((line, index) => (
          <li key={index}>
            <strong>{isProblem ? placeOf(line) : line.text}</strong>
            {isProblem ? <span lang="en">{line.text}</span> : <CellChanges cells={line.cells ?? []} />}
          </li>
        ))}
      </ul>
      <Pagination page={lines.page} pageCount={lines.pageCount} />
    </>
  );
}
