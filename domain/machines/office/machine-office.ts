import { may, type Actor } from '~/domain/access/actor';
import type { Deed } from '~/domain/access/audit-trail';
import type { Write } from '~/domain/access/write';
import type { Directory } from '~/domain/directory/directory-port';
import type { Ids } from '~/domain/shared/ids';
import { LIST_PAGE_SIZE } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { TextSheet } from '~/domain/transfer/spreadsheets/spreadsheets';
import { CODE_BYTES, passedTo, type Machine } from '../machine';
import { cellsOf, machineSheet } from '../machine-sheet';
import type { MachineStore } from '../machine-store';
import type { MachineFinder, MachineLocation, MachineQuery } from './machine-finder';
import { versionOfMachine, type MachineDetails, type MachinePlace } from './machine-form';

export interface ListedMachine extends Machine {
  readonly customer: string;
  readonly version: string;
}

export type MachineRefusal = 'forbidden' | 'read-only' | 'conflict' | 'unknownCustomer' | 'serialTaken';
type Changed = Promise<Result<void, MachineRefusal>>;

/** Every customer's machines, for the service office. Each `seen` is a `version`. */
export interface MachineOffice {
  readonly isReadOnly: boolean;
  search(actor: Actor, query: MachineQuery): Promise<Result<Paged<ListedMachine>, 'forbidden'>>;
  export(actor: Actor, query: MachineQuery): Promise<Result<TextSheet['rows'], 'forbidden'>>;
  byCodes(actor: Actor, codes: readonly string[]): Promise<Result<ListedMachine[], 'forbidden'>>;
  locationsOf(actor: Actor, organizationId: string): Promise<Result<MachineLocation[], 'forbidden'>>;
  /** Without `seen`, it registers a new one. */
  save(actor: Actor, details: MachineDetails, seen?: string): Changed;
  /** To another location or customer. The code stays, and tickets stay with whoever opened them. */
  move(actor: Actor, seen: readonly string[], place: MachinePlace): Changed;
  renameLocation(actor: Actor, organizationId: string, from: string, to: string): Changed;
  remove(actor: Actor, seen: readonly string[]): Changed;
}

interface Ports {
  readonly isReadOnly: boolean;
  readonly machineFinder: MachineFinder;
  readonly machineStore: Pick<MachineStore, 'change'>;
  readonly directory: Pick<Directory, 'organizations'>;
  readonly write: Write;
  readonly ids: Ids;
}

type Note = (deed: Deed) => void;

const deedOn = (action: string, { model, serialNumber }: Machine, detail?: string): Deed => ({
  action,
  subject: `${model} ${serialNumber}`,
  detail,
});

export function createMachineOffice({
  isReadOnly,
  machineFinder,
  machineStore,
  directory,
  write,
  ids,
}: Ports): MachineOffice {
  const reading = async <Value>(actor: Actor, read: () => Promise<Value>): Promise<Result<Value, 'forbidden'>> =>
    may(actor, 'manage-machines') ? ok(await read()) : fail('forbidden');

  async function listed(machines: readonly Machine[]): Promise<ListedMachine[]> {
    const wanted = new Set(machines.map(({ organizationId }) => organizationId));
    const { organizations } = directory;
    const owners = await (wanted.size > LIST_PAGE_SIZE
      ? organizations.within('all')
      : organizations.byIds([...wanted]));
    const names = new Map(owners.map(({ id, name }) => [id, name]));
    return machines.map((one) => ({
      ...one,
      customer: names.get(one.organizationId) ?? '',
      version: versionOfMachine(one),
    }));
  }

  const changing = async (
    actor: Actor,
    seen: readonly string[],
    work: (machines: Machine[], note: Note) => Changed,
  ): Changed =>
    isReadOnly
      ? fail('read-only')
      : write<void, MachineRefusal>(actor, 'manage-machines', async (note) => {
          const machines = await machineFinder.byCodes(seen.map((version) => version.replace(/ .*/s, '')));
          const versions = machines.map(versionOfMachine);
          return seen.every((version) => versions.includes(version)) ? work(machines, note) : fail('conflict');
        });

  return {
    isReadOnly,
    search: (actor, query) =>
      reading(actor, async () => {
        const found = await machineFinder.search(query);
        return { ...found, items: await listed(found.items) };
      }),
    export: (actor, query) =>
      reading(
        actor,
        async () =>
          machineSheet((await listed(await machineFinder.matching(query))).map((one) => cellsOf(one, one.customer)))
            .rows,
      ),
    byCodes: (actor, codes) => reading(actor, async () => listed(await machineFinder.byCodes(codes))),
    locationsOf: (actor, organizationId) => reading(actor, () => machineFinder.locationsOf(organizationId)),

    save: (actor, { customer, ...details }, seen) =>
      changing(actor, seen === undefined ? [] : [seen], async ([before], note) => {
        const owner = await directory.organizations.byName(customer);
        if (!owner) return fail('unknownCustomer');
        const namesake = await machineFinder.bySerialNumber(details.serialNumber);
        if (namesake && namesake.code !== before?.code) return fail('serialTaken');
        const machine = {
          ...(before?.formerOwners && { formerOwners: before.formerOwners }),
          ...details,
          organizationId: owner.id,
          code: before?.code ?? ids.secret(CODE_BYTES),
        };
        await machineStore.change([machine], []);
        note(deedOn(before ? 'change-machine' : 'add-machine', machine, owner.name));
        return ok();
      }),

    move: (actor, seen, { customer, location }) =>
      changing(actor, seen, async (machines, note) => {
        const owner = await directory.organizations.byName(customer);
        if (!owner) return fail('unknownCustomer');
        const moved = machines.map((one) => ({ ...passedTo(owner.id, one), location }));
        await machineStore.change(moved, []);
        for (const machine of moved)
          note(deedOn('move-machine', machine, [owner.name, location].filter(Boolean).join(', ')));
        return ok();
      }),

    renameLocation: (actor, organizationId, from, to) =>
      changing(actor, [], async (_none, note) => {
        const there = await machineFinder.matching({
          organizationId,
          location: from,
          text: '',
          sort: 'location',
          isDescending: false,
          page: 1,
        });
        if (there.length === 0) return fail('conflict');
        await machineStore.change(
          there.map((machine) => ({ ...machine, location: to })),
          [],
        );
        note({ action: 'rename-location', subject: from, detail: to });
        return ok();
      }),

    remove: (actor, seen) =>
      changing(actor, seen, async (machines, note) => {
        await machineStore.change(
          [],
          machines.map(({ code }) => code),
        );
        for (const machine of machines) note(deedOn('remove-machine', machine));
        return ok();
      }),
  };
}
