import { createGraphqlMachines, createGraphqlManuals } from '~/adapters/graphql/information/machines/graphql-machines';
import { createMachinesPart } from '~/adapters/spreadsheets/machine-folder';
import { removeUnusedOrganizations } from '~/adapters/sql/directory/remove-unused-organizations';
import { createSqlFleets } from '~/adapters/sql/machines/sql-fleets';
import { createSqlMachines } from '~/adapters/sql/machines/sql-machines';
import { createSqlPlates } from '~/adapters/sql/machines/sql-plates';
import { createWrite } from '~/domain/access/write';
import type { Fleets } from '~/domain/machines/fleet';
import { createInventory, type Inventory } from '~/domain/machines/inventory';
import { createListedFleets } from '~/domain/machines/listed-fleets';
import { createMachineKind } from '~/domain/machines/machine-kind';
import type { MachineStore, ManualSource } from '~/domain/machines/machine-store';
import { createMachineTransfer, machinesBySubject, type MachineTransfer } from '~/domain/machines/machine-transfer';
import { createModels, type Models } from '~/domain/machines/models';
import { createPlates, type Plates, type PlateStore } from '~/domain/machines/plates';
import { MINUTE } from '~/domain/shared/clock';
import { createEditGuard, type EditGuard } from '~/domain/transfer/edit-guard';
import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import { seedDemoDirectory } from '../demo-directory';
import { DEMO_SCAN_PATH } from '../demo-tickets';
import { from, type Area } from '../wiring';
import { areEmbedded, beforeTheTransaction, embeddedStore, transactionsOver } from './embedded-stores';
import { partInTurn, takeTurn, takingTurns } from './taking-turns';

export interface MachinesDependencies {
  machineStore: MachineStore;
  fleets: Fleets;
  plateStore: PlateStore;
  plates: Plates;
  manuals: ManualSource;
  models: Models;
  inventory: Inventory;
  machineTransfer: MachineTransfer;
  machineEdits: EditGuard;
  machineKind: ImportKind;
}

declare module '../dependencies' {
  interface Dependencies extends MachinesDependencies {}
}

export const machinesArea: Area<MachinesDependencies> = {
  provides: {
    machineStore: from(['informationService', 'database'], ({ informationService, database }) =>
      informationService ? createGraphqlMachines(informationService) : embeddedStore(database, createSqlMachines),
    ),
    fleets: from(['machineStore', 'database', 'clock'], ({ database, ...ports }) =>
      areEmbedded(database, ports.machineStore) ? createSqlFleets(database) : createListedFleets(ports),
    ),
    manuals: from(['informationService'], ({ informationService }) =>
      informationService ? createGraphqlManuals(informationService) : { manualsOf: async () => [] },
    ),
    models: from(['products'], createModels),
    plateStore: from(['database'], ({ database }) => createSqlPlates(database)),
    plates: from(['database', 'plateStore', 'machineStore', 'models', 'fallbackLanguage'], ({ database, ...ports }) =>
      createPlates(ports, areEmbedded(database, ports.machineStore)),
    ),
    inventory: from(['fleets', 'models'], createInventory),
    machineTransfer: from(
      ['database', 'spreadsheets', 'machineStore', 'directory', 'ids', 'auditTrail', 'clock'],
      ({ database, auditTrail, clock, ...ports }) => {
        const transactions = transactionsOver(database, ports.machineStore, ports.directory);
        const write = createWrite({ transactions, auditTrail, clock });
        return createMachineTransfer({ ...ports, write: takingTurns(write, database, 'machines') });
      },
    ),
    machineKind: from(['database', 'machineTransfer', 'machineStore', 'directory'], ({ database, ...ports }) =>
      createMachineKind({
        ...ports,
        isReadOnly: !areEmbedded(database, ports.machineStore, ports.directory),
        lock: () => takeTurn(database, 'machines'),
        removeUnusedCustomers: (ids) => removeUnusedOrganizations(database, ids),
      }),
    ),
    machineEdits: from(['recordLedger', 'machineStore'], ({ recordLedger, machineStore }) =>
      createEditGuard(recordLedger, () => machineStore.all().then(machinesBySubject)),
    ),
  },

  siteFolderParts: from(
    ['settings', 'machineTransfer', 'machineEdits', 'machineStore', 'database', 'directory', 'transactions', 'clock'],
    ({ settings, machineTransfer, machineEdits, machineStore, database, ...ports }) => {
      // The demo's machines must find the demo's organizations, also in an import before the first start.
      const seedOwners = settings.isDemo
        ? () => seedDemoDirectory({ ...ports, transactions: transactionsOver(database, ports.directory) })
        : undefined;
      if (settings.information.endpoint) return [];
      const machines = createMachinesPart(machineTransfer, machineEdits, seedOwners);
      return [
        areEmbedded(database, machineStore, ports.directory)
          ? partInTurn(machines, () => takeTurn(database, 'machines'))
          : beforeTheTransaction(machines),
      ];
    },
  ),

  jobs: from(['plates'], ({ plates }) => [{ name: 'type plates', everyMs: 10 * MINUTE, run: () => plates.catchUp() }]),

  serviceChecks: from(['informationService', 'machineStore'], ({ informationService, machineStore }) => {
    const ask = async (): Promise<string> => `found ${(await machineStore.all()).length}`;
    return informationService ? [{ name: 'information service: machines', ask }] : [];
  }),

  demoNotes: from(['settings'], ({ settings }) => [
    `A machine's QR label opens ${settings.publicOrigins[0]}${DEMO_SCAN_PATH}`,
  ]),
};
