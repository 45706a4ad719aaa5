import { createGraphqlSoftware } from '~/adapters/graphql/information/downloads/graphql-software';
import { createSoftwarePart } from '~/adapters/site-folder/downloads/software-part';
import { createSqlSoftware } from '~/adapters/sql/downloads/sql-software';
import { createSqlList } from '~/adapters/sql/transfer/sql-list';
import { createDownloadCenter, type DownloadCenter } from '~/domain/downloads/download-center';
import { editedSoftware } from '~/domain/downloads/download-office';
import type { SoftwareSource } from '~/domain/downloads/software';
import { storedSoftware } from '~/domain/downloads/stored';
import { from, type Area } from '../wiring';

export interface DownloadsDependencies {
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
  },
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
          ],
  ),
};
