import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { USUAL_APPLICATIONS, type ListedOrganization } from '~/domain/directory/organization';
import { ApplicationsContext } from '~/ui/features/identity/portal/applications';
import { Button } from '~/ui/kit/button';
import { FilterForm } from '~/ui/kit/filter-form';
import { Link } from '~/ui/kit/link';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { ExportLinks } from '~/ui/staff/export-links';
import { ServiceOfficeScreen } from '~/ui/staff/service-office-screen';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { OrganizationPanel } from '../organizations/organization-panel';
import type { CustomersPage } from './customers.server';

export function CustomersScreen({ list, text, countries, applications, isReadOnly }: CustomersPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const root = `${useEditorAddress()}/machines/customers`;
  const { task, start, exit } = useTask<true>();
  const columns: Column<ListedOrganization>[] = [
    {
      label: t('staff.office.name'),
      cell: ({ id, name }) => <Link to={`${root}/${encodeURIComponent(id)}`}>{name}</Link>,
    },
    { label: t('userAdmin.fields.city'), cell: ({ city }) => city },
    {
      label: t('userAdmin.fields.country'),
      cell: ({ country }) => countries.find(({ value }) => value === country)?.label,
    },
    { label: t('staff.customers.people'), isNumeric: true, cell: ({ memberCount }) => format.number(memberCount) },
  ];
  const add = !isReadOnly && (
    <Button small onClick={() => start(true)}>
      <Plus /> {t('staff.customers.add')}
    </Button>
  );
  return (
    <ServiceOfficeScreen
      isReadOnly={isReadOnly}
      actions={
        <>
          <ExportLinks path="machines/customers/export" />
          {add}
        </>
      }
    >
      <FilterForm label={t('staff.customers.search')} values={{ text }} />
      <StaffList
        label={t('staff.customers.title')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        empty={t('staff.frame.noMatch')}
      />
      <ApplicationsContext value={applications}>
        {task && <OrganizationPanel countries={countries} enabled={USUAL_APPLICATIONS} {...exit} />}
      </ApplicationsContext>
    </ServiceOfficeScreen>
  );
}
