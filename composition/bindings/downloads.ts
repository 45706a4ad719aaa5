import { createGraphqlSoftware } from '~/adapters/graphql/information/downloads/graphql-software';
import { createSoftwarePart } from '~/adapters/site-folder/downloads/software-part';
import { createSqlSoftware } from '~/adapters/sql/downloads/sql-software';
import { createSqlList } from '~/adapters/sql/transfer/sql-list';
import { keepingSoftwareIn } from '~/adapters/storage/keep-software-file';
import { createDownloadCenter, type DownloadCenter } from '~/domain/downloads/download-center';
import { createDownloadOffice, editedSoftware } from '~/domain/downloads/download-office';
import type { SoftwareSource } from '~/domain/downloads/software';
import { LARGEST_SOFTWARE_BYTES } from '~/domain/downloads/software-form';
import { storedSoftware } from '~/domain/downloads/stored';
import { timestamp } from '~/domain/shared/clock';
import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import type { Services } from '~/ui/http/services';
import { from, type Area } from '../wiring';
import { partInTurn, takeTurn, takingTurns } from './taking-turns';

export interface DownloadsDependencies extends Pick<Services, 'downloadOffice'> {
  softwareSource: SoftwareSource;
  downloadCenter: DownloadCenter;
}

declare module '../dependencies' {
  interface Dependencies extends DownloadsDependencies {}
}

export const downloadsArea: Area<DownloadsDependencies> = {
  provides: {
    softwareSource: from(['informationService', 'database'], ({ informationService, database }) =>
      informationService ? createGraphqlSoftware(informationService) : createSqlSoftware(database),
    ),
    downloadCenter: from(['settings', 'softwareSource', 'roleNames'], ({ settings, ...ports }) =>
      createDownloadCenter(ports, {
        segment: settings.portal.downloadsPath,
        cloudAddress: Object.values(settings.directory.tiles).find(({ downloads }) => downloads)?.address,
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
  siteFolderParts: from(
    ['informationService', 'database', 'fileStore', 'fallbackLanguage', 'editLog', 'recordLedger'],
    ({ informationService, database, fileStore, fallbackLanguage, editLog, recordLedger }) =>
      informationService
        ? []
        : [
            createSoftwarePart({
              software: createSqlList(database, 'software', storedSoftware),
              fileStore,
              fallbackLanguage,
              edits: {
                ledger: recordLedger,
                recordsIn: async (entries) => editedSoftware(entries, await editLog.names()),
              },
              afterCommit: (callback) => database.afterCommit(callback),
            }),
          ].map((part) => partInTurn(part, () => takeTurn(database, 'downloads'))),
  ),
};
