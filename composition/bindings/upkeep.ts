import { createSqlBulletins } from '~/adapters/sql/upkeep/sql-bulletins';
import { createSqlMaintenance } from '~/adapters/sql/upkeep/sql-maintenance';
import { HOUR } from '~/domain/shared/clock';
import type { BulletinStore } from '~/domain/upkeep/bulletin';
import { createBulletinOffice } from '~/domain/upkeep/bulletin-office';
import { createMachineUpkeep } from '~/domain/upkeep/machine-upkeep';
import type { MaintenanceStore } from '~/domain/upkeep/maintenance';
import { createMaintenanceOffice } from '~/domain/upkeep/maintenance-office';
import { remindOfMaintenance } from '~/domain/upkeep/reminders';
import type { Services } from '~/ui/http/services';
import { seedDemoUpkeep } from '../demo-upkeep';
import { from, type Area } from '../wiring';
import { takingTurns } from './taking-turns';

export interface UpkeepDependencies extends Pick<Services, 'machineUpkeep' | 'bulletinOffice' | 'maintenanceOffice'> {
  bulletinStore: BulletinStore;
  maintenanceStore: MaintenanceStore;
  remindOfMaintenance: () => Promise<void>;
}

declare module '../dependencies' {
  interface Dependencies extends UpkeepDependencies {}
}

const MAILING_PORTS = ['machineStore', 'addressBook', 'sites', 'fallbackLanguage', 'outbox'] as const;

export const upkeepArea: Area<UpkeepDependencies> = {
  provides: {
    bulletinStore: from(['database'], ({ database }) => createSqlBulletins(database)),
    maintenanceStore: from(['database'], ({ database }) => createSqlMaintenance(database)),
    machineUpkeep: from(
      ['bulletinStore', 'maintenanceStore', 'inventory', 'addressBook', 'ids', 'clock', 'today'],
      createMachineUpkeep,
    ),
    bulletinOffice: from(
      [...MAILING_PORTS, 'bulletinStore', 'plates', 'database', 'write', 'ids', 'clock'],
      ({ database, write, ...ports }) =>
        createBulletinOffice({ ...ports, write: takingTurns(write, database, 'upkeep') }),
    ),
    maintenanceOffice: from(
      ['maintenanceStore', 'machineStore', 'plates', 'fallbackLanguage', 'database', 'write', 'ids', 'today'],
      ({ database, write, ...ports }) =>
        createMaintenanceOffice({ ...ports, write: takingTurns(write, database, 'upkeep') }),
    ),
    remindOfMaintenance: from(
      [...MAILING_PORTS, 'maintenanceStore', 'transactions', 'today'],
      (ports) => () => remindOfMaintenance(ports),
    ),
  },
  jobs: from(['remindOfMaintenance'], ({ remindOfMaintenance: run }) => [
    { name: 'maintenance reminders', everyMs: 6 * HOUR, run },
  ]),
  startTasks: from(
    ['settings', 'bulletinStore', 'maintenanceStore', 'installationFacts', 'clock'],
    ({ settings, ...ports }) => (settings.isDemo ? [() => seedDemoUpkeep(ports)] : []),
  ),
};
