import { z } from 'zod';
import { granted } from '~/domain/access/actor';
import type { Directory } from '~/domain/directory/directory-port';
import type { Organization } from '~/domain/directory/organization';
import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import type { Machine } from './machine';
import { cellsOf, MACHINE_HEADINGS, machineColumnOf } from './machine-sheet';
import type { MachineStore } from './machine-store';
import { newOrganization, type MachineTransfer } from './machine-transfer';
import { storedMachine } from './stored';

const storedEntry = z.union([
  z.object({ machine: storedMachine }),
  z.object({ customerId: z.string(), name: z.string() }),
]);

type Entry = z.output<typeof storedEntry>;

interface Ports {
  readonly isReadOnly: boolean;
  readonly lock: () => Promise<unknown>;
  /** Leaves those that have people, machines or tickets. */
  readonly removeUnusedCustomers: (ids: readonly string[]) => Promise<unknown>;
  readonly machineTransfer: MachineTransfer;
  readonly machineStore: MachineStore;
  readonly directory: Pick<Directory, 'organizations'>;
}

function entriesOf(machines: readonly Machine[], organizations: readonly Organization[]): Map<string, Entry> {
  return new Map<string, Entry>([
    ...organizations.map(({ id, name }) => [`customer ${name}`, { customerId: id, name }] as const),
    ...machines.map((machine) => [`machine ${machine.serialNumber}`, { machine }] as const),
  ]);
}

export function createMachineKind(ports: Ports): ImportKind<Entry> {
  const { machineTransfer, machineStore, directory } = ports;
  return {
    name: 'machines',
    permission: 'manage-machines',
    isReadOnly: ports.isReadOnly,
    stored: storedEntry,
    asksFor: ['dateOrder'],
    columns: () => MACHINE_HEADINGS,
    columnOf: machineColumnOf,

    async plan(actor, file, { dateOrder }) {
      const { before, after, known, added, ...report } = granted(await machineTransfer.plan(actor, file, dateOrder));
      const names = new Map([...known, ...added].map(({ id, name }) => [id, name]));
      return {
        ...report,
        before: entriesOf(before, []),
        after: entriesOf(after, added),
        show(entry) {
          if (!('machine' in entry)) return { name: `Customer ${entry.name}`, cells: {} };
          const { machine } = entry;
          // A new machine's code is drawn only when the import is applied.
          const cells = cellsOf({ ...machine, code: '' }, names.get(machine.organizationId));
          return {
            name: `${machine.model} ${machine.serialNumber}`,
            cells: Object.fromEntries(MACHINE_HEADINGS.map((heading, index) => [heading, cells[index] ?? ''])),
          };
        },
      };
    },

    async records() {
      await ports.lock();
      return entriesOf(await machineStore.all(), await directory.organizations.within('all'));
    },

    async store(_all, changes) {
      const saved = changes.flatMap(({ after }) => after ?? []);
      const replaced = changes.flatMap(({ before }) => before ?? []);
      const machinesIn = (entries: readonly Entry[]): Machine[] =>
        entries.flatMap((one) => ('machine' in one ? [one.machine] : []));
      for (const entry of saved) {
        if ('machine' in entry) continue;
        const outcome = await directory.organizations.save(newOrganization(entry.customerId, entry.name));
        if (!outcome.ok) throw new Error(`The organization "${entry.name}" was added meanwhile.`);
      }
      await machineStore.change(
        machinesIn(saved),
        machinesIn(replaced).map(({ code }) => code),
      );
      await ports.removeUnusedCustomers(replaced.flatMap((one) => ('customerId' in one ? [one.customerId] : [])));
    },

    export: async (format) => (await machineTransfer.write(format)).bytes,
  };
}
