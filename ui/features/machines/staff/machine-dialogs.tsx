import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedMachine } from '~/domain/machines/office/machine-office';
import { TextField } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';
import { FormDialog } from '~/ui/kit/form-dialog';
import type { DialogExit } from '~/ui/kit/use-task';
import { SuggestField } from '~/ui/staff/suggest-field';
import { useEditorAddress } from '~/ui/staff/use-editor-address';

function PlaceFields({ customer: first = '' }: { readonly customer?: string }): ReactNode {
  const { t } = useTranslation();
  const address = `${useEditorAddress()}/machines/places`;
  const [customer, setCustomer] = useState(first);
  return (
    <>
      <SuggestField
        name="customer"
        label={t('staff.machines.customer')}
        addressFor={(typed) => `${address}?text=${encodeURIComponent(typed)}`}
        onBlur={({ target }) => setCustomer(target.value)}
      />
      <SuggestField
        name="location"
        optional
        label={t('machines.location')}
        hint={t('staff.machines.locationHint')}
        addressFor={() => `${address}?customer=${encodeURIComponent(customer)}`}
      />
    </>
  );
}

interface MachineDialogProps extends DialogExit {
  readonly machine?: ListedMachine;
  readonly customer?: string;
}

export function MachineDialog({ machine, customer, ...exit }: MachineDialogProps): ReactNode {
  const { t } = useTranslation();
  return (
    <FormDialog
      variant="panel"
      title={machine ? `${machine.model} ${machine.serialNumber}` : t('staff.machines.add')}
      submitLabel={t('staff.frame.save')}
      hidden={machine && { seen: machine.version, customer: machine.customer, location: machine.location }}
      defaults={{ customer, ...machine, formerOwners: undefined }}
      {...exit}
    >
      <FieldRow>
        <TextField name="serialNumber" label={t('machines.serialNumber')} autoComplete="off" />
        <TextField name="model" label={t('machines.model')} />
      </FieldRow>
      {!machine && <PlaceFields customer={customer} />}
      <TextField name="name" optional label={t('staff.machines.ownName')} autoComplete="off" />
      <FieldRow>
        <TextField name="installedOn" type="date" optional label={t('machines.installedOn')} />
        <TextField name="warrantyUntil" type="date" optional label={t('machines.warrantyUntil')} />
      </FieldRow>
      <TextField name="softwareVersion" optional label={t('machines.softwareVersion')} />
    </FormDialog>
  );
}

interface TickedProps extends DialogExit {
  readonly machines: readonly ListedMachine[];
}

function Ticked({ machines }: Pick<TickedProps, 'machines'>): ReactNode {
  return (
    <>
      <p className="muted small">{machines.map(({ model, serialNumber }) => `${model} ${serialNumber}`).join(', ')}</p>
      {machines.map(({ code, version }) => (
        <input key={code} type="hidden" name="seen" value={version} />
      ))}
    </>
  );
}

export function MoveDialog({ machines, ...exit }: TickedProps): ReactNode {
  const { t } = useTranslation();
  const [first] = machines;
  const customer = machines.every((one) => one.customer === first?.customer) ? first?.customer : undefined;
  return (
    <FormDialog
      title={t('staff.machines.move')}
      submitLabel={t('staff.frame.save')}
      hidden={{ intent: 'move' }}
      defaults={{ customer }}
      {...exit}
    >
      <Ticked machines={machines} />
      <PlaceFields customer={customer} />
      <p className="small">{t('staff.machines.moveHint')}</p>
    </FormDialog>
  );
}

export function RemoveMachinesDialog({ machines, ...exit }: TickedProps): ReactNode {
  const { t } = useTranslation();
  return (
    <FormDialog
      isDestructive
      title={t('staff.office.remove')}
      submitLabel={t('staff.office.remove')}
      hidden={{ intent: 'remove' }}
      {...exit}
    >
      <Ticked machines={machines} />
      <p>{t('staff.machines.removeHint')}</p>
    </FormDialog>
  );
}
