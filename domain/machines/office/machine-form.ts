import { z } from 'zod';
import { textKey } from '~/domain/shared/texts';
import { tidyLine } from '~/domain/shared/typed-text';
import { cellText } from '~/domain/transfer/spreadsheets/cells';
import type { Machine } from '../machine';
import { cellsOf, LONGEST_VALUE } from '../machine-sheet';

const NEEDED = { error: textKey('staff.office.needed') };
const line = z
  .string()
  .default('')
  .transform((text) => tidyLine(cellText(text)))
  .pipe(z.string().max(LONGEST_VALUE, { error: textKey('form.tooLong') }));
const needed = line.refine((text) => text !== '', NEEDED);
const day = z.preprocess((text) => text || undefined, z.iso.date({ error: textKey('form.invalid') }).optional());

/** The customer goes by its name, as in a spreadsheet. */
export const placeForm = z.object({ customer: needed, location: line });

export const machineForm = placeForm.extend({
  serialNumber: needed,
  model: needed,
  name: line,
  softwareVersion: line,
  installedOn: day,
  warrantyUntil: day,
});

export type MachinePlace = z.output<typeof placeForm>;
export type MachineDetails = z.output<typeof machineForm>;

/** Stands for a machine as somebody saw it, and starts with its code. */
export function versionOfMachine(machine: Machine): string {
  return [machine.code, ...cellsOf(machine)].join(' ');
}
