import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { UNLISTED_MACHINE } from '~/domain/tickets/ticket';
import { SelectField, TextField } from '~/ui/kit/fields';
import { FieldRow } from '~/ui/kit/form';
import { useField } from '~/ui/kit/form-state';
import { useHydrated } from '~/ui/kit/use-browser';
import type { MachineChoices } from './machine-choices.server';
import { MachineSearch } from './machine-search';

/** A location narrows the machines, and a machine brings its location. */
export function MachineFields({ places, machines, search }: MachineChoices): ReactNode {
  const { t } = useTranslation();
  const isHydrated = useHydrated();
  const [location, setLocation] = useState(useField('location').value ?? '');
  const [machine, setMachine] = useState(useField('machine').value ?? '');
  const listed = machines.find(({ value }) => value === machine);

  // Either may have been chosen before the scripts arrived.
  const locationField = useRef<HTMLSelectElement>(null);
  const machineField = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (locationField.current?.value) setLocation(locationField.current.value);
    if (machineField.current?.value) setMachine(machineField.current.value);
  }, []);

  const isNarrowed = isHydrated && !search && machines.some(({ placeId }) => placeId === location);
  const offered = machines.filter(({ value, placeId }) => !isNarrowed || placeId === location || value === machine);

  function chooseMachine(code: string): void {
    setMachine(code);
    const chosen = machines.find(({ value }) => value === code);
    if (chosen && (chosen.hasLocation || location === '')) setLocation(chosen.placeId);
  }

  function chooseLocation(id: string): void {
    setLocation(id);
    if (listed?.hasLocation && listed.placeId !== id) setMachine('');
  }

  return (
    <>
      {search && <MachineSearch {...search} />}
      <FieldRow>
        <SelectField
          ref={locationField}
          name="location"
          label={t('machines.location')}
          placeholder={t('form.choose')}
          options={places}
          value={location}
          onChange={({ target }) => chooseLocation(target.value)}
        />
        <SelectField
          ref={machineField}
          name="machine"
          label={t('tickets.fields.machine')}
          placeholder={t('form.choose')}
          options={[...offered, { value: UNLISTED_MACHINE, label: t('tickets.otherMachine') }]}
          value={machine}
          onChange={({ target }) => chooseMachine(target.value)}
        />
      </FieldRow>
      {!listed && (
        <FieldRow>
          <TextField name="machineName" label={t('tickets.fields.machineName')} optional />
          <TextField name="serialNumber" label={t('machines.serialNumber')} optional />
        </FieldRow>
      )}
    </>
  );
}
