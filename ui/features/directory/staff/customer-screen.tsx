import { Pencil, Send, Trash2, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { INVITATION_DAYS } from '~/domain/directory/person';
import type { UserView } from '~/domain/directory/user-admin/user-view';
import { ApplicationsContext } from '~/ui/features/identity/portal/applications';
import { Button, IconButton } from '~/ui/kit/button';
import { TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Link } from '~/ui/kit/link';
import { Badge } from '~/ui/kit/status';
import { useTask } from '~/ui/kit/use-task';
import { Aside, OfficeSection } from '~/ui/staff/office-section';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { OrganizationPanel } from '../organizations/organization-panel';
import type { CustomerPage } from './customers.server';
import { PersonDialog } from './person-dialog';

type Task =
  | { readonly kind: 'edit' }
  | { readonly kind: 'removeCustomer'; readonly version: number }
  | { readonly kind: 'person'; readonly person?: UserView }
  | { readonly kind: 'inviteAgain' | 'remove'; readonly person: UserView }
  | { readonly kind: 'location'; readonly name: string };

export function CustomerScreen({
  organization,
  people,
  locations,
  languages,
  countries,
  applications,
  isReadOnly,
}: CustomerPage): ReactNode {
  const { t } = useTranslation();
  const root = `${useEditorAddress()}/machines`;
  const { task, start, exit, flash } = useTask<Task>();
  const { id, name, city, country } = organization;
  const machines = `${root}?organizationId=${encodeURIComponent(id)}`;
  const isFirst = people.length === 0;

  const actions = !isReadOnly && (
    <>
      {isFirst && locations.length === 0 && (
        <Button
          small
          variant="secondary"
          onClick={() => start({ kind: 'removeCustomer', version: organization.version })}
        >
          {t('staff.office.remove')}
        </Button>
      )}
      <Button small variant="secondary" onClick={() => start({ kind: 'edit' })}>
        {t('staff.office.edit')}
      </Button>
    </>
  );
  const invite = !isReadOnly && (
    <Button small onClick={() => start({ kind: 'person' })}>
      <UserPlus /> {t(isFirst ? 'staff.customers.inviteFirst' : 'userAdmin.actions.invite')}
    </Button>
  );

  return (
    <StaffScreen
      title={name}
      overline={<Link to={`${root}/customers`}>{t('staff.customers.title')}</Link>}
      lead={[city, countries.find(({ value }) => value === country)?.label].filter(Boolean).join(', ')}
      actions={actions}
    >
      {flash}
      {isReadOnly && <FlashMessage>{t('staff.office.refusals.read-only')}</FlashMessage>}
      <div className="office-columns">
        <OfficeSection title={t('staff.customers.people')} actions={invite}>
          {isFirst && <p className="muted">{t('staff.customers.nobody')}</p>}
          <ul className="office-rows">
            {people.map((person) => (
              <PersonRow
                key={person.id}
                person={person}
                onTask={!isReadOnly && person.isChangeable ? (kind) => start({ kind, person }) : undefined}
              />
            ))}
          </ul>
        </OfficeSection>
        <OfficeSection
          title={t('staff.customers.locations')}
          actions={<Link to={machines}>{t('staff.machines.machines')}</Link>}
        >
          {locations.length === 0 && <p className="muted">{t('staff.customers.noLocations')}</p>}
          <ul className="office-rows">
            {locations.map((location) => (
              <li key={location.name}>
                <div>
                  {location.name ? (
                    <Link to={`${machines}&location=${encodeURIComponent(location.name)}`}>{location.name}</Link>
                  ) : (
                    t('staff.customers.noLocation')
                  )}
                  <Aside>{t('staff.customers.machines', { count: location.machines })}</Aside>
                </div>
                {!isReadOnly && (
                  <IconButton
                    label={t('staff.frame.edit', { name: location.name || t('staff.customers.noLocation') })}
                    onClick={() => start({ kind: 'location', name: location.name })}
                  >
                    <Pencil size={16} />
                  </IconButton>
                )}
              </li>
            ))}
          </ul>
        </OfficeSection>
      </div>
      <ApplicationsContext value={applications}>
        {task?.kind === 'edit' && <OrganizationPanel {...{ organization, countries }} {...exit} />}
        {task?.kind === 'person' && (
          <PersonDialog person={task.person} {...{ organization, languages, isFirst }} {...exit} />
        )}
      </ApplicationsContext>
      {(task?.kind === 'remove' || task?.kind === 'inviteAgain') && (
        <FormDialog
          isDestructive={task.kind === 'remove'}
          title={task.person.name}
          submitLabel={t(task.kind === 'remove' ? 'userAdmin.actions.removeOrganization' : 'userAdmin.actions.resend')}
          hidden={{ intent: task.kind, personId: task.person.id, version: String(task.person.version) }}
          {...exit}
        >
          <p>
            {task.kind === 'remove'
              ? t('userAdmin.explain.removeOrganization', { name: task.person.name, organization: name })
              : t('userAdmin.explain.resend', { email: task.person.email, days: INVITATION_DAYS })}
          </p>
        </FormDialog>
      )}
      {task?.kind === 'removeCustomer' && (
        <FormDialog
          isDestructive
          title={t('staff.frame.remove', { name })}
          submitLabel={t('staff.office.remove')}
          hidden={{ intent: task.kind, version: String(task.version) }}
          {...exit}
        >
          <p>{t('staff.office.cannotBeUndone')}</p>
        </FormDialog>
      )}
      {task?.kind === 'location' && (
        <FormDialog
          action={root}
          title={t('staff.customers.renameLocation')}
          submitLabel={t('staff.frame.save')}
          hidden={{ intent: 'renameLocation', organizationId: id, from: task.name }}
          defaults={{ location: task.name }}
          {...exit}
        >
          <TextField name="location" label={t('machines.location')} hint={t('staff.customers.renameHint')} />
        </FormDialog>
      )}
    </StaffScreen>
  );
}

interface PersonRowProps {
  readonly person: UserView;
  readonly onTask?: (kind: 'person' | 'inviteAgain' | 'remove') => void;
}

function PersonRow({
  person: {
    name,
    email,
    memberships: [membership],
  },
  onTask,
}: PersonRowProps): ReactNode {
  const { t } = useTranslation();
  if (!membership) return null;
  const { role, status, access } = membership;
  const held = access
    .filter((one) => one.status === status)
    .map(({ application }) => t(`applications.${application}.name`));
  return (
    <li>
      <div>
        {name}{' '}
        {status !== 'active' && (
          <Badge tone={status === 'invited' ? 'info' : 'warning'}>{t(`userAdmin.statuses.${status}`)}</Badge>
        )}
        <Aside>{email}</Aside>
        <Aside>{[t(`userAdmin.values.${role}`), ...held].join(' · ')}</Aside>
      </div>
      {onTask && (
        <div className="cluster">
          {status !== 'active' && (
            <IconButton label={`${t('userAdmin.actions.resend')}: ${name}`} onClick={() => onTask('inviteAgain')}>
              <Send size={16} />
            </IconButton>
          )}
          <IconButton label={t('staff.frame.edit', { name })} onClick={() => onTask('person')}>
            <Pencil size={16} />
          </IconButton>
          <IconButton label={t('staff.frame.remove', { name })} onClick={() => onTask('remove')}>
            <Trash2 size={16} />
          </IconButton>
        </div>
      )}
    </li>
  );
}
