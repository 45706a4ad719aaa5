import { createFolderOrigins } from '~/adapters/site-folder/folder-origins';
import { readSiteContent } from '~/adapters/site-folder/read-site-content';
import { writeSiteContent } from '~/adapters/site-folder/write-site-content';
import { createSqlContentStore } from '~/adapters/sql/content/sql-content-store';
import { createSqlImportLedger } from '~/adapters/sql/transfer/sql-import-ledger';
import { createSqlRecordLedger } from '~/adapters/sql/transfer/sql-record-ledger';
import type { ContentFolders, ContentStore, ImportLedger } from '~/domain/content/import/import-ports';
import { createSiteTransfer, type SiteTransfer } from '~/domain/content/import/import-site';
import { ConfigurationError } from '~/domain/shared/faults';
import { describeProblem } from '~/domain/transfer/import-report';
import type { FolderOrigins, RecordLedger } from '~/domain/transfer/record-ledger';
import { from, type Area } from '../wiring';

export interface TransferDependencies {
  contentFolders: ContentFolders;
  contentStore: ContentStore;
  importLedger: ImportLedger;
  recordLedger: RecordLedger;
  folderOrigins: FolderOrigins;
  siteTransfer: SiteTransfer;
}

declare module '../dependencies' {
  interface Dependencies extends TransferDependencies {}
}

export const transferArea: Area<TransferDependencies> = {
  provides: {
    contentFolders: from(['mediaLibrary', 'contentRules'], ({ mediaLibrary, contentRules }) => ({
      read: (directory) => readSiteContent(directory, mediaLibrary, contentRules),
      write: (directory, snapshot) => writeSiteContent(directory, snapshot, mediaLibrary),
    })),
    contentStore: from(['database', 'clock', 'contentEvents', 'contentRules'], createSqlContentStore),
    importLedger: from(['database'], ({ database }) => createSqlImportLedger(database)),
    recordLedger: from(['database'], ({ database }) => createSqlRecordLedger(database)),
    folderOrigins: from(['settings'], ({ settings }) => createFolderOrigins(settings.siteDirectory)),
    siteTransfer: from(
      [
        'contentFolders',
        'contentStore',
        'publicMediaStore',
        'embargo',
        'importLedger',
        'recordLedger',
        'editLog',
        'folderOrigins',
        'write',
        'contentEvents',
        'collect',
      ],
      ({ collect, ...ports }) => createSiteTransfer({ ...ports, parts: () => collect('siteFolderParts') }),
    ),
  },
  startTasks: from(
    ['siteTransfer', 'portalHistory', 'settings', 'logger'],
    ({ siteTransfer, portalHistory, logger, settings: { siteDirectory } }) => [
      async () => {
        const { errors, notices = [] } = await siteTransfer.seed(siteDirectory);
        for (const notice of notices.filter(({ line }) => line !== undefined)) logger.warn(describeProblem(notice));
        if (errors.length === 0) return;
        const heading = `The site folder ${siteDirectory} cannot be imported:`;
        throw new ConfigurationError([heading, ...errors.map(describeProblem)].join('\n  '));
      },
      portalHistory.notePresentPath,
    ],
  ),
};
