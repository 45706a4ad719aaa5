import type { Image } from '~/domain/shared/image';
import type { Language } from '~/domain/shared/language';
import { countPages, pageOf, type Paged } from '~/domain/shared/paging';
import type { SignedInUser } from '~/domain/shared/visitor';
import { looseKey } from '~/domain/spreadsheets/cells';
import { isMachineCode, titleOf, type Machine } from './machine';
import type { MachineStore } from './machine-store';
import type { Model, Models } from './models';

export type Owner = Pick<SignedInUser, 'organizations' | 'idToken'>;

export interface OwnedMachine extends Machine {
  readonly organizationName: string;
}

export interface PicturedMachine extends OwnedMachine {
  readonly image?: Image;
}

export interface InventorySearch {
  readonly text: string;
  readonly page: number;
  readonly language: Language;
}

/** The machines of a user's organizations. No other machine exists for them. */
export interface Inventory {
  /** By organization, location and name. */
  all(owner: Owner): Promise<OwnedMachine[]>;
  search(owner: Owner, search: InventorySearch): Promise<Paged<PicturedMachine>>;
  byCode(owner: Owner, code: string): Promise<OwnedMachine | undefined>;
  /** For anyone who scans a label. */
  modelBehind(code: string, language: Language): Promise<Model | undefined>;
}

const MACHINES_PER_PAGE = 48;

const collator = new Intl.Collator('en', { numeric: true });

function byPlaceAndName(a: OwnedMachine, b: OwnedMachine): number {
  return (
    collator.compare(a.organizationName, b.organizationName) ||
    collator.compare(a.location, b.location) ||
    collator.compare(titleOf(a), titleOf(b)) ||
    collator.compare(a.serialNumber, b.serialNumber)
  );
}

const searchKey = (text: string): string => looseKey(text.normalize('NFD').replaceAll(/[\u0300-\u036F]/gu, ''));

function matching(text: string): (machine: OwnedMachine) => boolean {
  const words = text.split(/\s+/).map(searchKey);
  return ({ name, model, serialNumber, location, organizationName }) => {
    const searchable = [name, model, serialNumber, location, organizationName].map(searchKey).join(' ');
    return words.every((word) => searchable.includes(word));
  };
}

export function createInventory({ machineStore, models }: { machineStore: MachineStore; models: Models }): Inventory {
  async function all(owner: Owner): Promise<OwnedMachine[]> {
    const names = new Map(owner.organizations.map(({ id, name }) => [id, name]));
    const machines = names.size === 0 ? [] : await machineStore.ownedBy(owner, [...names.keys()]);
    return machines
      .flatMap((machine) => {
        const organizationName = names.get(machine.organizationId);
        return organizationName === undefined ? [] : [{ ...machine, organizationName }];
      })
      .toSorted(byPlaceAndName);
  }

  return {
    all,
    async search(owner, { text, page, language }) {
      const [machines, productOf] = await Promise.all([all(owner), models.catalogueIn(language)]);
      const found = machines.filter(matching(text));
      const shown = pageOf(found, Math.min(page, countPages(found.length, MACHINES_PER_PAGE)), MACHINES_PER_PAGE);
      const items = shown.items.map((machine) => ({ ...machine, image: productOf(machine.model)?.images[0] }));
      return { ...shown, items };
    },
    byCode: async (owner, code) => (await all(owner)).find((machine) => machine.code === code),
    async modelBehind(code, language) {
      const model = isMachineCode(code) ? await machineStore.modelBehind(code) : undefined;
      return model === undefined ? undefined : models.describe(model, language);
    },
  };
}
