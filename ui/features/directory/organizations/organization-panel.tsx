import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Application } from '~/domain/directory/access';
import type { Organization } from '~/domain/directory/organization';
import { useApplications } from '~/ui/features/identity/portal/applications';
import { SelectField, TextField, type Option } from '~/ui/kit/fields';
import { FormDialog } from '~/ui/kit/form-dialog';
import type { DialogExit } from '~/ui/kit/use-task';
import { applicationField } from '../application-field';
import { ApplicationsField } from '../choice-fields';

interface OrganizationPanelProps extends DialogExit {
  /** Absent for a new one. */
  readonly organization?: Organization;
  /** What a new one starts with. */
  readonly enabled?: readonly Application[];
  readonly countries: readonly Option[];
}

export function OrganizationPanel({
  organization,
  countries,
  enabled: usual = [],
  ...exit
}: OrganizationPanelProps): ReactNode {
  const { t } = useTranslation();
  const listed = useApplications().map(({ id }) => id);
  const { name, city, country, subRegion, applications = usual } = organization ?? {};
  const enabled = Object.fromEntries(applications.map((application) => [applicationField(application), 'on']));
  return (
    <FormDialog
      {...exit}
      variant="panel"
      title={t(organization ? 'userAdmin.actions.editOrganization' : 'userAdmin.actions.createOrganization')}
      submitLabel={t('common.save')}
      hidden={organization && { id: organization.id, version: String(organization.version) }}
      defaults={{ name, city, country, subRegion, ...enabled }}
    >
      <TextField name="name" autoComplete="off" label={t('userAdmin.fields.organization')} />
      <TextField name="city" autoComplete="off" optional label={t('userAdmin.fields.city')} />
      <SelectField
        name="country"
        optional
        label={t('userAdmin.fields.country')}
        placeholder={t('form.choose')}
        options={countries}
      />
      <TextField name="subRegion" optional label={t('userAdmin.fields.subRegion')} />
      <ApplicationsField applications={listed} hint={t('userAdmin.hints.enabled')} />
    </FormDialog>
  );
}
