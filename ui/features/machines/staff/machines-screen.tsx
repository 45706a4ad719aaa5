import { Pencil, Plus, QrCode, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WHOLE_DAY } from '~/domain/content/pages/embargo';
import type { ListedMachine } from '~/domain/machines/office/machine-office';
import { Button, ButtonLink, IconButton } from '~/ui/kit/button';
import { SelectField } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { Link } from '~/ui/kit/link';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { ExportLinks } from '~/ui/staff/export-links';
import { Aside } from '~/ui/staff/office-section';
import { ServiceOfficeScreen } from '~/ui/staff/service-office-screen';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { MachineDialog, MoveDialog, RemoveMachinesDialog } from './machine-dialogs';
import type { MachinesPage } from './machines.server';

type Task =
  | { readonly kind: 'edit'; readonly machine?: ListedMachine }
  | { readonly kind: 'move' | 'remove'; readonly machines: readonly ListedMachine[] };

const nameOf = ({ model, serialNumber }: ListedMachine): string => `${model} ${serialNumber}`;

export function MachinesScreen({ list, query, customer, isReadOnly }: MachinesPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const root = `${useEditorAddress()}/machines`;
  const { task, start, exit, flash } = useTask<Task>();

  const editing: Column<ListedMachine> = {
    label: t('staff.frame.actions'),
    cell: (machine) => (
      <IconButton
        label={t('staff.frame.edit', { name: nameOf(machine) })}
        onClick={() => start({ kind: 'edit', machine })}
      >
        <Pencil size={16} />
      </IconButton>
    ),
  };
  const columns: Column<ListedMachine>[] = [
    { label: t('machines.serialNumber'), sort: 'serialNumber', cell: ({ serialNumber }) => <bdi>{serialNumber}</bdi> },
    {
      label: t('machines.model'),
      cell: ({ model, name }) => (
        <div>
          {model}
          <Aside>{name}</Aside>
        </div>
      ),
    },
    {
      label: t('staff.machines.customer'),
      cell: (one) => <Link to={`${root}/customers/${encodeURIComponent(one.organizationId)}`}>{one.customer}</Link>,
    },
    { label: t('machines.location'), sort: 'location', cell: ({ location }) => location },
    {
      label: t('machines.warrantyUntil'),
      cell: ({ warrantyUntil }) => warrantyUntil && format.date(warrantyUntil + WHOLE_DAY),
    },
    ...(isReadOnly ? [] : [editing]),
  ];

  const onTicked = (machines: readonly ListedMachine[]): ReactNode => (
    <>
      <ButtonLink
        small
        variant="secondary"
        to={`${root}/labels?${machines.map(({ code }) => `code=${encodeURIComponent(code)}`).join('&')}`}
      >
        <QrCode /> {t('staff.machines.labels')}
      </ButtonLink>
      {!isReadOnly && (
        <Button small variant="secondary" onClick={() => start({ kind: 'move', machines })}>
          {t('staff.machines.move')}
        </Button>
      )}
      {!isReadOnly && (
        <Button small variant="secondary" onClick={() => start({ kind: 'remove', machines })}>
          {t('staff.office.remove')}
        </Button>
      )}
    </>
  );
  const actions = (
    <>
      <ExportLinks path="machines/export" />
      {!isReadOnly && (
        <Button small onClick={() => start({ kind: 'edit' })}>
          <Plus /> {t('staff.machines.add')}
        </Button>
      )}
    </>
  );

  return (
    <ServiceOfficeScreen {...{ isReadOnly, actions }}>
      {flash}
      {customer && (
        <div className="cluster">
          <strong>{customer.name}</strong>
          <ButtonLink small variant="quiet" to={root}>
            <X /> {t('staff.machines.allCustomers')}
          </ButtonLink>
        </div>
      )}
      <FilterForm label={t('staff.machines.search')} values={{ ...query }}>
        {customer && (
          <>
            <input type="hidden" name="organizationId" value={query.organizationId} />
            <SelectField
              name="location"
              label={t('machines.location')}
              placeholder={t('staff.office.all')}
              options={customer.locations.flatMap(({ name }) => (name ? [{ value: name, label: name }] : []))}
            />
          </>
        )}
      </FilterForm>
      <StaffList
        label={t('staff.machines.machines')}
        list={list}
        columns={columns}
        idOf={({ code }) => code}
        order={query}
        empty={t('staff.frame.noMatch')}
        bulk={{ nameOf, actions: onTicked }}
      />
      {task?.kind === 'edit' && <MachineDialog machine={task.machine} customer={customer?.name} {...exit} />}
      {task?.kind === 'move' && <MoveDialog machines={task.machines} {...exit} />}
      {task?.kind === 'remove' && <RemoveMachinesDialog machines={task.machines} {...exit} />}
    </ServiceOfficeScreen>
  );
}
