import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { USER_TYPES, type Application } from '~/domain/directory/access';
import { MEMBER_ROLES } from '~/domain/directory/person';
import { useApplications } from '~/ui/features/identity/portal/applications';
import { CheckboxField, RadioGroup, SelectField } from '~/ui/kit/fields';
import type { OrganizationChoice } from './admin-scope.server';
import { applicationField } from './application-field';

export function RoleField(): ReactNode {
  const { t } = useTranslation();
  const options = MEMBER_ROLES.map((value) => ({
    value,
    label: t(`userAdmin.values.${value}`),
    hint: t(`userAdmin.hints.${value}`),
  }));
  return <RadioGroup name="role" label={t('userAdmin.fields.role')} options={options} />;
}

/** Asked only if one of the chosen applications has user types. */
export function UserTypeField({ chosen }: { readonly chosen: readonly Application[] }): ReactNode {
  const { t } = useTranslation();
  const names = useApplications()
    .filter(({ id, hasUserTypes }) => hasUserTypes && chosen.includes(id))
    .map(({ id }) => t(`applications.${id}.name`));
  const label = t('userAdmin.fields.userType', { application: names.join(t('common.listSeparator')) });
  const options = USER_TYPES.map((value) => ({ value, label: t(`userAdmin.values.${value}`) }));
  return names.length > 0 && <SelectField name="userType" label={label} options={options} />;
}

interface ApplicationsFieldProps {
  readonly applications: readonly Application[];
  readonly hint?: string;
  readonly onToggle?: (application: Application, isChosen: boolean) => void;
}

export function ApplicationsField({ applications, hint, onToggle }: ApplicationsFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <fieldset className="field">
      <legend className="field__label">{t('userAdmin.fields.applications')}</legend>
      {applications.map((application) => (
        <CheckboxField
          key={application}
          name={applicationField(application)}
          label={t(`applications.${application}.name`)}
          onChange={(event) => onToggle?.(application, event.target.checked)}
        />
      ))}
      {hint && <p className="field__hint">{hint}</p>}
    </fieldset>
  );
}

/** What an invitation offers: an organization, a role in it, and those of its applications that may be granted. */
export function OfferFields({ organizations }: { readonly organizations: readonly OrganizationChoice[] }): ReactNode {
  const { t } = useTranslation();
  const only = organizations.length === 1 ? organizations[0] : undefined;
  const [chosen, setChosen] = useState(only);
  const [ticked, setTicked] = useState<readonly Application[]>([]);
  return (
    <>
      <SelectField
        name="organizationId"
        label={t('userAdmin.fields.organization')}
        placeholder={only ? undefined : t('form.choose')}
        options={organizations.map(({ id, name }) => ({ value: id, label: name }))}
        value={chosen?.id ?? ''}
        onChange={(event) => {
          setChosen(organizations.find(({ id }) => id === event.target.value));
          setTicked([]);
        }}
      />
      <RoleField />
      <ApplicationsField
        key={chosen?.id}
        applications={chosen?.grantable ?? []}
        hint={chosen ? undefined : t('userAdmin.errors.organizationForApplications')}
        onToggle={(application, isChosen) =>
          setTicked(isChosen ? [...ticked, application] : ticked.filter((one) => one !== application))
        }
      />
      <UserTypeField chosen={ticked} />
    </>
  );
}
