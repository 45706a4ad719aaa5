import type { Machine } from './machine';
import { cellsOf, type MachineRow } from './machine-sheet';

export interface MachineChanges {
  readonly created: readonly Machine[];
  readonly updated: readonly Machine[];
  readonly removed: readonly Machine[];
  readonly unchanged: number;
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

  for (const { serialNumber, model, organization, code: wish, details } of rows) {
    const before = bySerialNumber.get(serialNumber);
    const code = before?.code ?? (wish === '' || takenCodes.has(wish) ? newCode() : wish);
    takenCodes.add(code);
    const organizationId = organizationIdOf(organization);
    // What a former owner called it, and where they kept it, is theirs.
    const kept = before?.organizationId === organizationId ? before : { ...before, name: '', location: '' };
    const machine = { ...BLANK, ...kept, ...details, serialNumber, model, organizationId, code };
    if (!before) created.push(machine);
    else if (cellsOf(before).join('\n') !== cellsOf(machine).join('\n')) updated.push(machine);
  }
  const removed = stored.filter((machine) => !stays(machine));
  return { created, updated, removed, unchanged: rows.length - created.length - updated.length };
}
