import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FilterForm } from '~/ui/kit/filter-form';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { DocumentsFrame } from './documents-frame';
import type { GapsPage, ShownGap } from './gaps.server';

export function GapsScreen({ list, text }: GapsPage): ReactNode {
  const { t } = useTranslation();
  const columns: Column<ShownGap>[] = [
    { label: t('machines.machine'), cell: ({ machine }) => `${machine.model} ${machine.serialNumber}` },
    { label: t('machines.organization'), cell: ({ organizationName }) => organizationName },
    {
      label: t('staff.documents.gaps.lacks'),
      cell: ({ kinds }) => kinds.map((kind) => t(`record.kinds.${kind}`)).join(', '),
    },
    {
      label: t('enquiries.fields.language'),
      cell: ({ languageNames }) => languageNames.join(' / ') || t('staff.documents.gaps.noCountry'),
    },
  ];
  return (
    <DocumentsFrame>
      <p className="muted">{t('staff.documents.gaps.lead')}</p>
      <FilterForm label={t('staff.documents.gaps.search')} values={{ text }} />
      <StaffList
        label={t('staff.documents.gaps.title')}
        list={list}
        columns={columns}
        idOf={({ machine }) => machine.code}
        empty={t(text ? 'staff.frame.noMatch' : 'staff.documents.gaps.none')}
      />
    </DocumentsFrame>
  );
}
