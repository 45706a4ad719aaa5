import { MINUTE, type Clock } from '~/domain/shared/clock';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import type { FleetFilter, Fleets } from './fleet';
import { isMachineCode, type Machine } from './machine';
import { searchTextOf, sortKeyOf } from './machine-search';
import type { Caller, MachineStore } from './machine-store';

const LISTING_LIFETIME_MS = MINUTE;

interface Listing {
  readonly byCode: ReadonlyMap<string, Machine>;
  /** Each by sort key. */
  readonly byOrganization: ReadonlyMap<string, readonly Machine[]>;
}

interface Ports {
  readonly machineStore: Pick<MachineStore, 'ownedBy' | 'modelBehind'>;
  readonly clock: Clock;
}

const searchTexts = memoizeByIdentity(searchTextOf);

function listingOf(machines: readonly Machine[], organizationIds: readonly string[]): Listing {
  const sorted = machines
    .filter(({ organizationId }) => organizationIds.includes(organizationId))
    .map((machine) => ({ machine, key: sortKeyOf(machine) }))
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ machine }) => machine);
  return {
    byCode: new Map(sorted.map((machine) => [machine.code, machine])),
    byOrganization: new Map(organizationIds.map((id) => [id, sorted.filter((one) => one.organizationId === id)])),
  };
}

function matching({ byOrganization }: Listing, { organizationId, fragments }: FleetFilter): readonly Machine[] {
  const machines = byOrganization.get(organizationId) ?? [];
  if (fragments.length === 0) return machines;
  return machines.filter((machine) => fragments.every((fragment) => searchTexts(machine).includes(fragment)));
}

/**
 * For a store that can only list all that an organization owns. A list is kept for a short while, and only for the
 * caller who got it, since the store may show another less. What it lacks is asked for again before it is denied.
 */
export function createListedFleets({ machineStore, clock }: Ports): Fleets {
  const kept = new Map<string, { readonly listing: Promise<Listing>; readonly until: number }>();

  function listingFor(caller: Caller, organizationIds: readonly string[], age: 'recent' | 'new'): Promise<Listing> {
    if (organizationIds.length === 0) return Promise.resolve(listingOf([], []));
    const now = clock.now().getTime();
    for (const [key, { until }] of kept) if (until <= now) kept.delete(key);

    const key = JSON.stringify([caller.idToken(), organizationIds]);
    const known = age === 'recent' && kept.get(key);
    if (known) return known.listing;
    const listing = machineStore.ownedBy(caller, organizationIds).then((all) => listingOf(all, organizationIds));
    kept.set(key, { listing, until: now + LISTING_LIFETIME_MS });
    listing.catch(() => kept.delete(key));
    return listing;
  }

  const exists = async (code: string): Promise<boolean> =>
    isMachineCode(code) && (await machineStore.modelBehind(code)) !== undefined;

  return {
    of(caller, organizationIds) {
      const recent = (): Promise<Listing> => listingFor(caller, organizationIds, 'recent');
      const renewed = (): Promise<Listing> => listingFor(caller, organizationIds, 'new');
      return {
        byCode: async (code) =>
          (await recent()).byCode.get(code) ?? ((await exists(code)) ? (await renewed()).byCode.get(code) : undefined),
        async hasLocation(organizationId, location) {
          const isIn = (listing: Listing): boolean =>
            matching(listing, { organizationId, fragments: [] }).some((machine) => machine.location === location);
          return isIn(await recent()) || isIn(await renewed());
        },
        count: async (filter) => matching(await recent(), filter).length,
        list: async (filter, offset, limit) => matching(await recent(), filter).slice(offset, offset + limit),
      };
    },
  };
}
