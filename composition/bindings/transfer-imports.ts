import { createSqlImportRuns } from '~/adapters/sql/transfer/sql-import-runs';
import { HOUR } from '~/domain/shared/clock';
import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import { createImportDesk } from '~/domain/transfer/imports/import-desk';
import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import type { ImportRunStore } from '~/domain/transfer/imports/import-run';
import {
  createCarryOutImport,
  createImportQueue,
  type CarryOutImport,
  type ImportQueue,
} from '~/domain/transfer/imports/import-work';
import { SPREADSHEET_LIMITS } from '~/domain/transfer/spreadsheets/limits';
import type { Services } from '~/ui/http/services';
import { inOwnProcess } from '../imports/in-own-process';
import { from, type Area } from '../wiring';

export interface TransferImportsDependencies extends Pick<Services, 'importDesk'> {
  importKinds: readonly ImportKind[];
  importRuns: ImportRunStore;
  carryOutImport: CarryOutImport;
  importQueue: ImportQueue;
}

declare module '../dependencies' {
  interface Dependencies extends TransferImportsDependencies {}
}

const QUEUE_POLL_MS = 300;
const UNUSED_BY_IMPORTS = [
  'enquiryStore',
  'identityProvider',
  'accountService',
  'ticketStore',
  'mailTransport',
  'cdn',
  'logger',
];

export const transferImportsArea: Area<TransferImportsDependencies> = {
  provides: {
    importKinds: from(['productKind', 'machineKind', 'documentKind', 'partsKind', 'redirectKind'], (kinds) =>
      Object.values<ImportKind>(kinds),
    ),
    importRuns: from(['database'], ({ database }) => createSqlImportRuns(database)),
    importDesk: from(['importKinds', 'importRuns', 'fileStore', 'clock', 'ids'], createImportDesk),
    carryOutImport: from(
      ['importKinds', 'importRuns', 'spreadsheets', 'fileStore', 'signer', 'transactions', 'write'],
      createCarryOutImport,
    ),
    importQueue: from(
      [
        'settings',
        'overridden',
        'shutdown',
        'carryOutImport',
        'importRuns',
        'fileStore',
        'contentEvents',
        'clock',
        'logger',
      ],
      ({ settings, overridden, shutdown, carryOutImport, contentEvents, ...ports }) => {
        // Another process has neither the source that development serves nor a maintainer's own adapters.
        const canLeave = import.meta.env.PROD && overridden.every((name) => UNUSED_BY_IMPORTS.includes(name));
        const carryOut = canLeave ? inOwnProcess(settings, shutdown.signal) : carryOutImport;
        return createImportQueue({ ...ports, carryOut: (id) => carryOut(id).then(contentEvents.catchUp) });
      },
    ),
  },
  jobs: from(['importQueue'], ({ importQueue }) => [
    { name: 'imports', everyMs: QUEUE_POLL_MS, run: importQueue.work },
    { name: 'old imports', everyMs: HOUR, run: importQueue.forgetOld },
  ]),
  bodyLimits: from([], () => [
    { path: new RegExp(`^/[^/]+/${EDITOR_SEGMENT}/imports/upload$`), bytes: SPREADSHEET_LIMITS.bytes },
  ]),
};
