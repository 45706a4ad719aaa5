import type { SignedInUser } from '~/domain/access/visitor';
import type { Image } from '~/domain/media/image';
import type { Language } from '~/domain/shared/language';
import { countPages, type Paged } from '~/domain/shared/paging';
import type { Fleet, FleetFilter, Fleets } from './fleet';
import { type Machine } from './machine';
import { readingsOf, searchText } from './machine-search';
import type { Models } from './models';

export type Owner = Pick<SignedInUser, 'organizations' | 'idToken'>;

export interface OwnedMachine extends Omit<Machine, 'formerOwners'> {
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
  /** The first that the text finds, by organization, location and name. */
  first(owner: Owner, text: string, limit: number): Promise<OwnedMachine[]>;
  search(owner: Owner, search: InventorySearch): Promise<Paged<PicturedMachine>>;
  byCode(owner: Owner, code: string): Promise<OwnedMachine | undefined>;
  hasLocation(owner: Owner, organizationId: string, location: string): Promise<boolean>;
}

const MACHINES_PER_PAGE = 48;

const collator = new Intl.Collator('en', { numeric: true });

interface Ports {
  readonly fleets: Fleets;
  readonly models: Models;
}

/** For each reading of the text, one filter for each organization. A word of its name is true of all its machines. */
function filtersFor({ organizations }: Owner, text: string): FleetFilter[][] {
  const byName = organizations.toSorted((a, b) => collator.compare(a.name, b.name));
  return readingsOf(text).map((fragments) =>
    byName.map(({ id, name }) => ({
      organizationId: id,
      fragments: fragments.filter((fragment) => !searchText(name).includes(fragment)),
    })),
  );
}

function owned({ formerOwners: _formerOwners, ...machine }: Machine, { organizations }: Owner): OwnedMachine {
  return { ...machine, organizationName: organizations.find(({ id }) => id === machine.organizationId)?.name ?? '' };
}

async function pageIn(fleet: Fleet, filters: readonly FleetFilter[], wanted: number): Promise<Paged<Machine>> {
  const counted = await Promise.all(filters.map(async (filter) => ({ filter, count: await fleet.count(filter) })));
  const total = counted.reduce((sum, { count }) => sum + count, 0);
  const pageCount = countPages(total, MACHINES_PER_PAGE);
  const page = Math.min(wanted, pageCount);

  const items: Machine[] = [];
  let offset = (page - 1) * MACHINES_PER_PAGE;
  for (const { filter, count } of counted) {
    if (offset < count) items.push(...(await fleet.list(filter, offset, MACHINES_PER_PAGE - items.length)));
    offset = Math.max(0, offset - count);
  }
  return { items, page, pageCount, total };
}

export function createInventory({ fleets, models }: Ports): Inventory {
  const fleetOf = (owner: Owner): Fleet =>
    fleets.of(
      owner,
      owner.organizations.map(({ id }) => id),
    );

  async function find(owner: Owner, { text, page }: InventorySearch): Promise<Paged<Machine>> {
    const fleet = fleetOf(owner);
    for (const filters of filtersFor(owner, text)) {
      const found = await pageIn(fleet, filters, page);
      if (found.total > 0) return found;
    }
    return { items: [], page: 1, pageCount: 1, total: 0 };
  }

  return {
    async first(owner, text, limit) {
      const fleet = fleetOf(owner);
      for (const filters of filtersFor(owner, text)) {
        const found = (await Promise.all(filters.map((filter) => fleet.list(filter, 0, limit)))).flat();
        if (found.length > 0) return found.slice(0, limit).map((machine) => owned(machine, owner));
      }
      return [];
    },
    async search(owner, search) {
      const [found, productOf] = await Promise.all([find(owner, search), models.catalogueIn(search.language)]);
      const items = found.items.map((machine) => ({
        ...owned(machine, owner),
        image: productOf(machine.model)?.images[0],
      }));
      return { ...found, items };
    },
    async byCode(owner, code) {
      const machine = await fleetOf(owner).byCode(code);
      return machine && owned(machine, owner);
    },
    hasLocation: (owner, organizationId, location) => fleetOf(owner).hasLocation(organizationId, location),
  };
}
