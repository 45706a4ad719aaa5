import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Subscriber } from '~/domain/enquiries/subscriber';
import { IconButton } from '~/ui/kit/button';
import { FilterForm } from '~/ui/kit/filter-form';
import { FormDialog } from '~/ui/kit/form-dialog';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { ExportLinks } from '~/ui/staff/export-links';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { LeadsScreen } from './lead-parts';
import type { SubscribersPage } from './subscribers.server';

export function SubscribersScreen({ list, text }: SubscribersPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { task, start, exit, flash } = useTask<Subscriber>();
  const columns: Column<Subscriber>[] = [
    { label: t('staff.leads.person.email'), cell: ({ email }) => email },
    { label: t('staff.leads.language'), cell: ({ language }) => language.toUpperCase() },
    { label: t('staff.leads.subscribers.since'), cell: ({ confirmedAt }) => confirmedAt && format.date(confirmedAt) },
    {
      label: t('staff.frame.actions'),
      cell: (subscriber) => (
        <IconButton label={t('staff.frame.remove', { name: subscriber.email })} onClick={() => start(subscriber)}>
          <Trash2 size={16} />
        </IconButton>
      ),
    },
  ];
  return (
    <LeadsScreen actions={<ExportLinks path="enquiries/subscribers/export" />}>
      {flash}
      <FilterForm label={t('staff.leads.subscribers.search')} values={{ text }} />
      <StaffList
        label={t('staff.leads.subscribers.title')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        empty={t('staff.leads.subscribers.none')}
      />
      {task && (
        <FormDialog
          isDestructive
          title={t('staff.frame.remove', { name: task.email })}
          submitLabel={t('staff.leads.subscribers.end')}
          hidden={{ id: task.id }}
          {...exit}
        >
          <p>{t('staff.leads.subscribers.endText')}</p>
        </FormDialog>
      )}
    </LeadsScreen>
  );
}
