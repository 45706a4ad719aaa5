import { Pencil, Trash2, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STAFF_AREAS } from '~/domain/staff/member';
import { Button, IconButton } from '~/ui/kit/button';
import type { Option } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Badge } from '~/ui/kit/status';
import { useTask } from '~/ui/kit/use-task';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useActor } from '~/ui/staff/use-actor';
import { MemberDialog } from './member-dialog';
import type { MembersPage, ShownMember } from './members.server';

type Task =
  | { readonly kind: 'edit'; readonly member?: ShownMember }
  | { readonly kind: 'remove'; readonly member: ShownMember };

const TONES = { active: 'success', invited: 'info', expired: 'warning' } as const;

const namesOf = (values: readonly string[], options: readonly Option[]): string[] =>
  values.map((value) => options.find((option) => option.value === value)?.label ?? value);

export function MembersScreen({ list, query, sites, languages }: MembersPage): ReactNode {
  const { t } = useTranslation();
  const { staffId } = useActor();
  const { task, start, exit, flash } = useTask<Task>();

  const columns: Column<ShownMember>[] = [
    { label: t('staff.members.name'), sort: 'name', cell: ({ name }) => name },
    { label: t('staff.members.email'), sort: 'email', cell: ({ email }) => email },
    { label: t('staff.members.role'), sort: 'role', cell: ({ role }) => t(`staff.members.roles.${role}.name`) },
    {
      label: t('staff.members.alsoRuns'),
      cell: ({ role, areas }) =>
        (role === 'administrator' ? STAFF_AREAS : areas).map((area) => t(`staff.members.areas.${area}`)).join(', '),
    },
    {
      label: t('staff.members.limits'),
      cell: (member) => [...namesOf(member.siteIds, sites), ...namesOf(member.languages, languages)].join(', '),
    },
    {
      label: t('staff.members.state'),
      cell: ({ state }) => <Badge tone={TONES[state]}>{t(`staff.members.states.${state}`)}</Badge>,
    },
    {
      label: t('staff.frame.actions'),
      cell: (member) =>
        member.id !== staffId && (
          <div className="cluster">
            <IconButton
              label={t('staff.frame.edit', { name: member.name })}
              onClick={() => start({ kind: 'edit', member })}
            >
              <Pencil size={16} />
            </IconButton>
            <IconButton
              label={t('staff.frame.remove', { name: member.name })}
              onClick={() => start({ kind: 'remove', member })}
            >
              <Trash2 size={16} />
            </IconButton>
          </div>
        ),
    },
  ];
  const invite = (
    <Button small onClick={() => start({ kind: 'edit' })}>
      <UserPlus /> {t('staff.members.invite')}
    </Button>
  );

  return (
    <StaffScreen title={t('staff.members.title')} lead={t('staff.members.lead')} actions={invite}>
      {flash}
      <FilterForm label={t('staff.members.search')} values={{ text: query.text }} />
      <StaffList
        label={t('staff.members.title')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        order={query}
        empty={t('staff.frame.noMatch')}
      />
      {task?.kind === 'edit' && <MemberDialog member={task.member} {...{ sites, languages }} {...exit} />}
      {task?.kind === 'remove' && (
        <FormDialog
          isDestructive
          title={t('staff.frame.remove', { name: task.member.name })}
          submitLabel={t('staff.members.remove')}
          hidden={{
            intent: 'remove',
            id: task.member.id,
            name: task.member.name,
            version: String(task.member.version),
          }}
          {...exit}
        >
          <p>{t('staff.members.removeText')}</p>
        </FormDialog>
      )}
    </StaffScreen>
  );
}
