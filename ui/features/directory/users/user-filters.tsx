import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from 'react-router';
import { STATUS_FILTERS } from '~/domain/directory/directory-port';
import { MEMBER_ROLES } from '~/domain/directory/person';
import type { TextKey } from '~/domain/shared/texts';
import { useApplications } from '~/ui/features/identity/portal/applications';
import { Button } from '~/ui/kit/button';
import { SelectField, TextField, type Option } from '~/ui/kit/fields';
import type { UsersData } from './users.server';

type Filter = 'organizationId' | 'application' | 'role' | 'status';

export function UserFilters({ search, organizations }: Pick<UsersData, 'search' | 'organizations'>): ReactNode {
  const { t } = useTranslation();
  const applications = useApplications().map(({ id }) => id);
  const form = useRef<HTMLFormElement>(null);
  const { text = '', organizationId = '', application = '', role = '', status = '' } = search;

  // Going back, or following a link, changes the address without touching the fields.
  useEffect(() => {
    for (const [name, value] of Object.entries({ text, organizationId, application, role, status })) {
      const field = form.current?.elements.namedItem(name);
      if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
    }
  }, [text, organizationId, application, role, status]);

  const filter = (name: Filter, label: string, options: readonly Option[]): ReactNode => (
    <SelectField
      {...{ name, label, options }}
      placeholder={t('userAdmin.all')}
      defaultValue={search[name]}
      onChange={() => form.current?.requestSubmit()}
    />
  );
  const optionsOf = <Value extends string>(values: readonly Value[], keyOf: (value: Value) => TextKey): Option[] =>
    values.map((value) => ({ value, label: t(keyOf(value)) }));

  return (
    <Form
      ref={form}
      role="search"
      aria-label={t('userAdmin.users')}
      className="user-admin__filters no-print"
      preventScrollReset
    >
      <TextField name="text" type="search" label={t('userAdmin.fields.search')} defaultValue={text} />
      {organizations.length > 1 &&
        filter(
          'organizationId',
          t('userAdmin.fields.organization'),
          organizations.map(({ id, name }) => ({ value: id, label: name })),
        )}
      {filter(
        'application',
        t('userAdmin.fields.application'),
        optionsOf(applications, (value) => `applications.${value}.name`),
      )}
      {filter(
        'role',
        t('userAdmin.fields.role'),
        optionsOf(MEMBER_ROLES, (value) => `userAdmin.values.${value}`),
      )}
      {filter(
        'status',
        t('userAdmin.fields.status'),
        optionsOf(STATUS_FILTERS, (value) => `userAdmin.statuses.${value}`),
      )}
      <input type="hidden" name="sort" value={search.sort} />
      {search.descending && <input type="hidden" name="descending" value="true" />}
      <Button type="submit" variant="secondary">
        {t('userAdmin.search')}
      </Button>
    </Form>
  );
}
