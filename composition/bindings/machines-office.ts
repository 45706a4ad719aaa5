import { createSqlMachineFinder } from '~/adapters/sql/machines/sql-machine-finder';
import { createListedMachines } from '~/domain/machines/office/machine-finder';
import { createMachineOffice } from '~/domain/machines/office/machine-office';
import type { Services } from '~/ui/http/services';
import { from, type Area } from '../wiring';
import { areEmbedded } from './embedded-stores';
import { takingTurns } from './taking-turns';

export type MachinesOfficeDependencies = Pick<Services, 'machineOffice'>;

declare module '../dependencies' {
  interface Dependencies extends MachinesOfficeDependencies {}
}

export const machinesOfficeArea: Area<MachinesOfficeDependencies> = {
  provides: {
    machineOffice: from(['database', 'machineStore', 'directory', 'write', 'ids'], ({ database, write, ...ports }) =>
      createMachineOffice({
        ...ports,
        isReadOnly: !areEmbedded(database, ports.machineStore, ports.directory),
        machineFinder: areEmbedded(database, ports.machineStore)
          ? createSqlMachineFinder(database)
          : createListedMachines(ports.machineStore),
        write: takingTurns(write, database, 'machines'),
      }),
    ),
  },
};
