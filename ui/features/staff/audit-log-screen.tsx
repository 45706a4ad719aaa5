import type { ChangeEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NumberedEntry } from '~/domain/access/audit-log';
import { SelectField, TextField } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { useFormat } from '~/ui/kit/use-format';
import { ExportLinks } from '~/ui/staff/export-links';
import { Aside } from '~/ui/staff/office-section';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { StaffScreen } from '~/ui/staff/staff-screen';
import type { AuditLogPage } from './audit-log.server';

const inWords = (action: string): string => action.replaceAll('-', ' ');

export function AuditLogScreen({ list, actors, actions, values }: AuditLogPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const columns: Column<NumberedEntry>[] = [
    { label: t('staff.office.when'), cell: ({ at }) => format.dateTime(at) },
    { label: t('staff.office.who'), cell: ({ actor }) => actor },
    { label: t('staff.audit.action'), cell: ({ action }) => inWords(action) },
    {
      label: t('staff.audit.subject'),
      cell: ({ subject, detail }) => (
        <div>
          {subject}
          <Aside>{detail}</Aside>
        </div>
      ),
    },
  ];
  // A date applies with the search button: applying it at each key would take the field from under the typist.
  const whileTyping = { onChange: (event: ChangeEvent) => event.stopPropagation() };
  return (
    <StaffScreen title={t('staff.audit.title')} actions={<ExportLinks path="audit/export" />}>
      <FilterForm label={t('staff.audit.search')} values={values}>
        <SelectField
          name="actor"
          label={t('staff.office.who')}
          placeholder={t('staff.office.all')}
          options={actors.map((value) => ({ value, label: value }))}
        />
        <SelectField
          name="action"
          label={t('staff.audit.action')}
          placeholder={t('staff.office.all')}
          options={actions.map((value) => ({ value, label: inWords(value) }))}
        />
        <TextField name="from" type="date" label={t('staff.audit.from')} {...whileTyping} />
        <TextField name="to" type="date" label={t('staff.audit.to')} {...whileTyping} />
      </FilterForm>
      <StaffList
        label={t('staff.audit.title')}
        list={list}
        columns={columns}
        idOf={({ position }) => String(position)}
        empty={t('staff.frame.noMatch')}
      />
    </StaffScreen>
  );
}
