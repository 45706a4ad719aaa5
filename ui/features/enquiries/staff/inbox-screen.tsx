import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { CheckboxField, SelectField } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Link } from '~/ui/kit/link';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { ExportLinks } from '~/ui/staff/export-links';
import { Aside } from '~/ui/staff/office-section';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import type { InboxPage, LeadLine } from './inbox.server';
import { LeadsScreen, LeadStateBadge, MailBadge, useLeadStateOptions } from './lead-parts';

export function InboxScreen({ list, query, owners, forms, isReadOnly }: InboxPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const root = useEditorAddress();
  const states = useLeadStateOptions();
  const { task, start, exit, flash } = useTask<readonly LeadLine[]>();
  const nameOf = ({ name }: LeadLine): string => name ?? t('staff.leads.anonymous');

  const handling: Column<LeadLine>[] = [
    { label: t('staff.leads.state'), cell: ({ state }) => <LeadStateBadge state={state} /> },
    { label: t('staff.leads.owner'), cell: ({ ownerId }) => owners.find(({ value }) => value === ownerId)?.label },
  ];
  const columns: Column<LeadLine>[] = [
    {
      label: t('staff.leads.sender'),
      sort: 'sender',
      cell: (lead) => (
        <>
          <Link to={`${root}/enquiries/${encodeURIComponent(lead.id)}`}>{nameOf(lead)}</Link>
          <Aside>{lead.company}</Aside>
        </>
      ),
    },
    {
      label: t('staff.leads.about'),
      cell: ({ form, topic }) => (
        <div>
          {form}
          <Aside>{topic}</Aside>
        </div>
      ),
    },
    { label: t('staff.leads.received'), sort: 'receivedAt', cell: ({ receivedAt }) => format.date(receivedAt) },
    ...(isReadOnly ? [] : handling),
    { label: t('staff.leads.mail'), cell: ({ mail }) => <MailBadge state={mail} /> },
  ];

  const changeTicked = (leads: readonly LeadLine[]): ReactNode => (
    <Button small variant="secondary" onClick={() => start(leads)}>
      {t('staff.leads.changeTicked')}
    </Button>
  );

  return (
    <LeadsScreen actions={<ExportLinks path="enquiries/export" />}>
      {flash}
      {isReadOnly && <FlashMessage>{t('staff.leads.readOnly')}</FlashMessage>}
      <FilterForm label={t('staff.leads.search')} values={{ ...query }}>
        {!isReadOnly && (
          <>
            <SelectField
              name="state"
              label={t('staff.leads.state')}
              placeholder={t('staff.leads.allButSpam')}
              options={states}
            />
            <SelectField
              name="ownerId"
              label={t('staff.leads.owner')}
              placeholder={t('staff.office.all')}
              options={owners}
            />
          </>
        )}
        <SelectField name="form" label={t('staff.leads.form')} placeholder={t('staff.office.all')} options={forms} />
        <CheckboxField name="hasFailedMail" label={t('staff.leads.onlyFailed')} />
      </FilterForm>
      <StaffList
        label={t('staff.leads.inbox')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        order={query}
        empty={t('staff.leads.none')}
        bulk={isReadOnly ? undefined : { nameOf, actions: changeTicked }}
      />
      {task && (
        <FormDialog title={t('staff.leads.changeTicked')} submitLabel={t('staff.frame.save')} {...exit}>
          {task.map(({ id, version }) => (
            <input key={id} type="hidden" name="lead" value={`${version} ${id}`} />
          ))}
          <SelectField
            name="state"
            label={t('staff.leads.state')}
            placeholder={t('staff.office.asItIs')}
            options={states}
          />
          <SelectField
            name="ownerId"
            label={t('staff.leads.owner')}
            placeholder={t('staff.office.asItIs')}
            options={owners}
          />
        </FormDialog>
      )}
    </LeadsScreen>
  );
}
