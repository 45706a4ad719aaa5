import { Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Organization } from '~/domain/directory/organization';
import { useApplications } from '~/ui/features/identity/portal/applications';
import { Button, IconButton } from '~/ui/kit/button';
import { Link } from '~/ui/kit/link';
import { Pagination } from '~/ui/kit/pagination';
import { Table } from '~/ui/kit/table';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { AdminHeader } from '../admin-header';
import { FieldCells, FieldHeadings } from '../field-table';
import { OrganizationPanel } from './organization-panel';
import type { OrganizationsData } from './organizations.server';

export function OrganizationsScreen({ adminPath, organizations, countries, mayEdit }: OrganizationsData): ReactNode {
  const { t } = useTranslation();
  const listed = useApplications();
  const format = useFormat();
  const { task, start, exit, flash } = useTask<{ readonly organization?: Organization }>();

  return (
    <div className="container page">
      <AdminHeader adminPath={adminPath} current="organizations">
        {mayEdit && (
          <Button onClick={() => start({})}>
            <Plus size={18} />
            {t('userAdmin.actions.createOrganization')}
          </Button>
        )}
      </AdminHeader>
      <Table label={t('userAdmin.organizations')} stacked>
        <thead>
          <tr>
            <FieldHeadings fields={['organization', 'city', 'country', 'subRegion', 'members', 'applications']} />
          </tr>
        </thead>
        <tbody>
          {organizations.items.map((organization) => {
            const { id, name, city, country, subRegion, memberCount, applications } = organization;
            const cells = {
              city,
              country: countries.find(({ value }) => value === country)?.label,
              subRegion,
              members: format.number(memberCount),
              applications: applications
                .filter((application) => listed.some((one) => one.id === application))
                .map((application) => t(`applications.${application}.name`))
                .join(t('common.listSeparator')),
            };
            return (
              <tr key={id}>
                <th scope="row">
                  <div className="user-admin__organization">
                    <div>
                      <Link to={`${adminPath}?organizationId=${encodeURIComponent(id)}`}>{name}</Link>
                      <span className="user-admin__note">{id}</span>
                    </div>
                    {mayEdit && (
                      <IconButton
                        label={`${t('userAdmin.actions.editOrganization')}: ${name}`}
                        onClick={() => start({ organization })}
                      >
                        <Pencil size={18} />
                      </IconButton>
                    )}
                  </div>
                </th>
                <FieldCells values={cells} />
              </tr>
            );
          })}
        </tbody>
      </Table>
      <Pagination page={organizations.page} pageCount={organizations.pageCount} />
      {flash}
      {task && <OrganizationPanel {...exit} {...task} countries={countries} />}
    </div>
  );
}
