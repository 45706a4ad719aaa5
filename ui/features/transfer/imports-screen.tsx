import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { ImportRun } from '~/domain/transfer/imports/import-run';
import { IMPORT_KEPT_DAYS } from '~/domain/transfer/imports/import-work';
import { SPREADSHEET_LIMITS } from '~/domain/transfer/spreadsheets/limits';
import { Link } from '~/ui/kit/link';
import { useFormat } from '~/ui/kit/use-format';
import { ExportLinks } from '~/ui/staff/export-links';
import { FileDrop } from '~/ui/staff/file-drop';
import { OfficeSection } from '~/ui/staff/office-section';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { AT_ONCE, useFreshData } from '~/ui/staff/use-fresh-data';
import { ImportBadge, useKindText } from './import-parts';
import type { ImportsPage } from './imports.server';

export function ImportsScreen({ kinds, list }: ImportsPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const navigate = useNavigate();
  const kindText = useKindText();
  const root = `${useEditorAddress()}/imports`;
  useFreshData(list.items.some(({ task }) => task) ? AT_ONCE : undefined);

  const columns: Column<ImportRun>[] = [
    { label: t('staff.imports.file'), cell: ({ id, fileName }) => <Link to={`${root}/${id}`}>{fileName}</Link> },
    { label: t('staff.imports.table'), cell: ({ kind }) => kindText(kind, 'name') },
    { label: t('staff.office.who'), cell: ({ startedBy }) => startedBy },
    { label: t('staff.office.when'), cell: ({ startedAt }) => format.dateTime(startedAt) },
    { label: t('staff.imports.state'), cell: (run) => <ImportBadge run={run} /> },
  ];

  return (
    <StaffScreen title={t('staff.imports.title')} lead={t('staff.imports.lead')}>
      <div className="card-grid">
        {kinds.map(({ name, isReadOnly }) => (
          <OfficeSection key={name} title={kindText(name, 'name')}>
            {isReadOnly ? (
              <p className="muted">{t('staff.office.refusals.read-only')}</p>
            ) : (
              <>
                <FileDrop
                  label={kindText(name, 'drop')}
                  hint={t('staff.imports.fileHint', { megabytes: SPREADSHEET_LIMITS.bytes / 2 ** 20 })}
                  largestBytes={SPREADSHEET_LIMITS.bytes}
                  address={`${root}/upload?kind=${name}`}
                  onDone={({ id }) => void navigate(`${root}/${id}`)}
                />
                <div className="cluster">
                  <ExportLinks path={`imports/export/${name}`} />
                </div>
              </>
            )}
          </OfficeSection>
        ))}
      </div>
      <StaffList
        label={t('staff.imports.recent')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        empty={t('staff.imports.none', { days: IMPORT_KEPT_DAYS })}
      />
    </StaffScreen>
  );
}
