import type { Language } from '~/domain/shared/language';
import { looseKey } from '~/domain/transfer/spreadsheets/cells';

export interface Machine {
  /** Unguessable and permanent: it is printed on the machine's label. */
  readonly code: string;
  /** Unique, and compared as spelled: 00123 is not 123. */
  readonly serialNumber: string;
  readonly model: string;
  readonly organizationId: string;
  /** What its owner calls it. Empty if nothing, like the location and the software version. */
  readonly name: string;
  readonly location: string;
  readonly softwareVersion: string;
  /** A day, such as `2024-12-25`. */
  readonly installedOn?: string;
  readonly warrantyUntil?: string;
  /** For the maker alone: it keeps a file that is out of date from giving their words to a buyer. */
  readonly formerOwners?: readonly FormerOwner[];
}

export type FormerOwner = Pick<Machine, 'organizationId' | 'name' | 'location'>;

/** What a former owner called it, and where they kept it, is theirs. */
export function passedTo(organizationId: string, machine: Machine): Machine {
  if (machine.organizationId === organizationId) return machine;
  const { organizationId: formerId, name, location, formerOwners = [] } = machine;
  const former = [...formerOwners, { organizationId: formerId, name, location }];
  return {
    ...machine,
    organizationId,
    name: '',
    location: '',
    formerOwners: former.filter((one) => one.organizationId !== organizationId),
  };
}

/** Public, and shared by every machine of its model. */
export interface Manual {
  readonly model: string;
  readonly title: string;
  readonly language: Language;
  readonly url: string;
  readonly fileName: string;
  readonly size: number;
}

export const CODE_BYTES = 12;

export function isMachineCode(text: string): boolean {
  return /^[\w-]{16,64}$/.test(text);
}

/** Equal for "CS 200", "cs200" and the slug "cs-200". A plus sign often names another model, so it counts. */
export function modelKey(model: string): string {
  return looseKey(model.replaceAll('+', 'plus'));
}

export function titleOf({ name, model }: Pick<Machine, 'name' | 'model'>): string {
  return name || model;
}
