import { Temporal } from 'temporal-polyfill';
import { modelKey, type Machine } from '~/domain/machines/machine';
import type { Localized } from '~/domain/shared/language';

/** Work that every machine of a model needs at an interval. */
export interface MaintenancePlan {
  readonly id: string;
  readonly model: string;
  readonly names: Localized<string>;
  readonly months: number;
  /** What fell due before this day is taken as done. */
  readonly createdOn: string;
}

export interface MaintenanceEntry extends Pick<Machine, 'code' | 'organizationId'> {
  readonly id: string;
  readonly planId: string;
  /** As the plan had them, so that the log outlasts it. */
  readonly names: Localized<string>;
  readonly doneOn: string;
  readonly note: string;
  /** Absent where the maker's office logged it. */
  readonly personId?: string;
}

export interface MaintenanceStore {
  plans(): Promise<MaintenancePlan[]>;
  savePlan(plan: MaintenancePlan): Promise<void>;
  removePlan(id: string): Promise<void>;
  /** Of one machine, or of all. */
  log(code?: string): Promise<MaintenanceEntry[]>;
  add(entry: MaintenanceEntry): Promise<void>;
  remove(id: string): Promise<void>;
  /** Those of the keys that have not been marked. */
  unreminded(keys: readonly string[]): Promise<string[]>;
  /** Gives those of the keys that this call marked. */
  markReminded(keys: readonly string[]): Promise<string[]>;
}

export interface DueWork {
  readonly plan: MaintenancePlan;
  /** Absent for a machine with neither a day of installation nor an entry. */
  readonly dueOn?: string;
}

function dueOnOf(
  { id, months, createdOn }: MaintenancePlan,
  { installedOn }: Machine,
  log: readonly MaintenanceEntry[],
): string | undefined {
  const after = (day: string, times: number): string =>
    Temporal.PlainDate.from(day)
      .add({ months: months * times })
      .toString();
  const last = log
    .filter(({ planId }) => planId === id)
    .map(({ doneOn }) => doneOn)
    .toSorted()
    .at(-1);
  if (last !== undefined) return after(last, 1);
  if (installedOn === undefined) return undefined;
  const monthOf = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  const times = Math.max(1, Math.ceil((monthOf(createdOn) - monthOf(installedOn)) / months));
  const first = after(installedOn, times);
  return first < createdOn ? after(installedOn, times + 1) : first;
}

/** Counted from the last entry, or else from the installation. What is due first comes first. */
export function dueWorkOf(
  machine: Machine,
  plans: readonly MaintenancePlan[],
  log: readonly MaintenanceEntry[],
): DueWork[] {
  return plans
    .filter(({ model }) => modelKey(model) === modelKey(machine.model))
    .map((plan) => ({ plan, dueOn: dueOnOf(plan, machine, log) }))
    .toSorted((a, b) => (a.dueOn ?? '').localeCompare(b.dueOn ?? ''));
}
