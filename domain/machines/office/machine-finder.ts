import { LIST_PAGE_SIZE, type ListQuery } from '~/domain/shared/list-query';
import { pageOf, type Paged } from '~/domain/shared/paging';
import type { Machine } from '../machine';
import { readingsOf, searchTextOf, sortKeyOf } from '../machine-search';
import type { MachineStore } from '../machine-store';

export const MACHINE_SORTS = ['serialNumber', 'location'] as const;

export interface MachineQuery extends ListQuery<(typeof MACHINE_SORTS)[number]> {
  readonly organizationId?: string;
  readonly location?: string;
}

export interface MachineLocation {
  readonly name: string;
  readonly machines: number;
}

/** Looks among every customer's machines. */
export interface MachineFinder {
  /** A text finds a machine by its own words, or by its customer's name. */
  search(query: MachineQuery): Promise<Paged<Machine>>;
  matching(query: MachineQuery): Promise<Machine[]>;
  byCodes(codes: readonly string[]): Promise<Machine[]>;
  bySerialNumber(serialNumber: string): Promise<Machine | undefined>;
  locationsOf(organizationId: string): Promise<MachineLocation[]>;
}

/** For a store that can only list all that it has. */
export function createListedMachines(store: Pick<MachineStore, 'all'>): MachineFinder {
  async function matching({ text, organizationId, location, sort, isDescending }: MachineQuery): Promise<Machine[]> {
    const keyOf = sort === 'location' ? sortKeyOf : ({ serialNumber }: Machine) => serialNumber;
    const fragments = readingsOf(text).at(-1) ?? [];
    return (await store.all())
      .filter(
        (one) =>
          (organizationId ?? one.organizationId) === one.organizationId && (location ?? one.location) === one.location,
      )
      .filter((one) => fragments.every((fragment) => searchTextOf(one).includes(fragment)))
      .map((machine) => ({ machine, key: keyOf(machine) }))
      .toSorted((a, b) => (a.key < b.key === isDescending ? 1 : -1))
      .map(({ machine }) => machine);
  }
  return {
    matching,
    search: async (query) => pageOf(await matching(query), query.page, LIST_PAGE_SIZE),
    byCodes: async (codes) => (await store.all()).filter(({ code }) => codes.includes(code)),
    bySerialNumber: async (wanted) => (await store.all()).find(({ serialNumber }) => serialNumber === wanted),
    async locationsOf(organizationId) {
      const counts = new Map<string, number>();
      for (const { location } of await matching({
        organizationId,
        text: '',
        sort: 'location',
        isDescending: false,
        page: 1,
      })) {
        counts.set(location, (counts.get(location) ?? 0) + 1);
      }
      return Array.from(counts, ([name, machines]) => ({ name, machines }));
    },
  };
}
