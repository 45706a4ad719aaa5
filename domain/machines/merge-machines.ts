import { fold } from '~/domain/shared/fold';
import { passedTo, type Machine } from './machine';
import { cellsOf, type MachineRow } from './machine-sheet';

const OWN_FIELDS = ['name', 'location'] as const;
type OwnField = (typeof OWN_FIELDS)[number];

export interface MachineChanges {
  readonly created: readonly Machine[];
  readonly updated: readonly Machine[];
  readonly removed: readonly Machine[];
  readonly unchanged: number;
  /** The cells that were left out because they still hold a former owner's words. */
  readonly outdated: readonly { readonly row: MachineRow; readonly field: OwnField }[];
}

interface MergeRules {
  readonly prune: boolean;
  readonly organizationIdOf: (name: string) => string;
  readonly newCode: () => string;
}

const BLANK = { name: '', location: '', softwareVersion: '' };

/** A row finds its machine by the serial number. A code never leaves a machine that stays, so a copied row gets a new one. */
export function mergeMachines(
  stored: readonly Machine[],
  rows: readonly MachineRow[],
  { prune, organizationIdOf, newCode }: MergeRules,
): MachineChanges {
  const bySerialNumber = new Map(stored.map((machine) => [machine.serialNumber, machine]));
  const listed = new Set(rows.map(({ serialNumber }) => serialNumber));
  const stays = ({ serialNumber }: Machine): boolean => !prune || listed.has(serialNumber);
  const takenCodes = new Set(stored.filter(stays).map(({ code }) => code));
  const created: Machine[] = [];
  const updated: Machine[] = [];
  const outdated: MachineChanges['outdated'][number][] = [];

  for (const row of rows) {
    const { serialNumber, model, organization, code: wish, details } = row;
    const before = bySerialNumber.get(serialNumber);
    const code = before?.code ?? (wish === '' || takenCodes.has(wish) ? newCode() : wish);
    takenCodes.add(code);
    const organizationId = organizationIdOf(organization);
    const kept = { ...BLANK, ...(before && passedTo(organizationId, before)) };
    const machine = { ...kept, ...details, serialNumber, model, organizationId, code };
    for (const field of OWN_FIELDS) {
      const isNews = machine[field] !== '' && machine[field] !== kept[field];
      if (!isNews || !kept.formerOwners?.some((former) => fold(former[field]) === fold(machine[field]))) continue;
      machine[field] = kept[field];
      outdated.push({ row, field });
    }
    if (!before) created.push(machine);
    else if (cellsOf(before).join('\n') !== cellsOf(machine).join('\n')) updated.push(machine);
  }
  const removed = stored.filter((machine) => !stays(machine));
  return { created, updated, removed, outdated, unchanged: rows.length - created.length - updated.length };
}
