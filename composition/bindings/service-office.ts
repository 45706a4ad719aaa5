import { removeUnusedOrganizations } from '~/adapters/sql/directory/remove-unused-organizations';
import { createSqlCustomerSearch } from '~/adapters/sql/directory/search-organizations';
import { createSqlMachineFinder } from '~/adapters/sql/machines/sql-machine-finder';
import { createSqlList } from '~/adapters/sql/transfer/sql-list';
import { keepingSoftwareIn } from '~/adapters/storage/keep-software-file';
import { createCustomerOffice } from '~/domain/directory/customer-office';
import { createDownloadOffice } from '~/domain/downloads/download-office';
import { LARGEST_SOFTWARE_BYTES } from '~/domain/downloads/software-form';
import { storedSoftware } from '~/domain/downloads/stored';
import { createListedMachines } from '~/domain/machines/office/machine-finder';
import { createMachineOffice } from '~/domain/machines/office/machine-office';
import { timestamp } from '~/domain/shared/clock';
import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import type { Services } from '~/ui/http/services';
import { from, type Area } from '../wiring';
import { areEmbedded } from './embedded-stores';
import { takingTurns } from './taking-turns';

export type ServiceOfficeDependencies = Pick<Services, 'machineOffice' | 'customerOffice' | 'downloadOffice'>;

declare module '../dependencies' {
  interface Dependencies extends ServiceOfficeDependencies {}
}

export const serviceOfficeArea: Area<ServiceOfficeDependencies> = {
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
    customerOffice: from(
      ['database', 'directory', 'overridden', 'staffStore', 'userChanges', 'roleNames', 'write', 'clock', 'ids'],
      ({ database, overridden, staffStore, write, ...ports }) =>
        createCustomerOffice({
          ...ports,
          write: takingTurns(write, database, 'machines'),
          emailOf: async ({ staffId }) => (await staffStore.all()).find(({ id }) => id === staffId)?.email ?? '',
          ...(areEmbedded(database, ports.directory) && {
            searchCustomers: createSqlCustomerSearch(database, ports.directory.organizations),
          }),
          ...(!overridden.includes('machineStore') &&
            !overridden.includes('ticketStore') && { removeUnused: (ids) => removeUnusedOrganizations(database, ids) }),
        }),
    ),
    downloadOffice: from(
      ['informationService', 'database', 'fileStore', 'editLog', 'signer', 'write', 'clock'],
      ({ informationService, database, editLog, write, clock, ...ports }) =>
        createDownloadOffice({
          ...ports,
          isReadOnly: Boolean(informationService),
          software: createSqlList(database, 'software', storedSoftware),
          keepFile: keepingSoftwareIn(ports.fileStore),
          noteEdit: (name, actor) => editLog.note(name, { author: actor.name, at: timestamp(clock) }),
          write: takingTurns(write, database, 'downloads'),
        }),
    ),
  },
  bodyLimits: from([], () => [
    {
      path: new RegExp(`^/[^/]+/${EDITOR_SEGMENT}/machines/downloads/upload$`),
      bytes: LARGEST_SOFTWARE_BYTES,
      statesLength: true,
    },
  ]),
};
