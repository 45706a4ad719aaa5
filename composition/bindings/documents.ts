import { mimeTypeOf } from '~/adapters/images/mime-types';
import { createModelSheetPart } from '~/adapters/spreadsheets/machine-folder';
import { createSqlDocuments } from '~/adapters/sql/documents/sql-documents';
import { createSqlPaperRequests } from '~/adapters/sql/documents/sql-paper-requests';
import { createSqlUploadShelf } from '~/adapters/sql/documents/sql-upload-shelf';
import { checksumOf, createFileKeeper } from '~/adapters/storage/kept-files';
import { adoptManuals } from '~/domain/documents/adopt-manuals';
import type { DocumentStore, MachineDocument } from '~/domain/documents/document';
import { createDocumentOffice } from '~/domain/documents/document-office';
import { createPaperRequests, type PaperStore } from '~/domain/documents/paper-requests';
import { createRecords } from '~/domain/documents/records';
import { createDocumentSheet, DOCUMENT_HEADINGS } from '~/domain/documents/sheets/document-sheet';
import { sheetKind } from '~/domain/documents/sheets/sheet-kind';
import { createSheetTransfer } from '~/domain/documents/sheets/sheet-transfer';
import { createUploadedFiles } from '~/domain/documents/sheets/uploaded-files';
import { HOUR, timestamp } from '~/domain/shared/clock';
import { dayOf } from '~/domain/shared/conventions';
import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import type { Services } from '~/ui/http/services';
import { documentUploadEndpoints } from '../http/document-uploads';
import { from, type Area } from '../wiring';
import { kindInTurn, partInTurn, takeTurn, takingTurns } from './taking-turns';

export interface DocumentsDependencies extends Pick<
  Services,
  | 'records'
  | 'documentOffice'
  | 'documentTransfer'
  | 'uploadedFiles'
  | 'paperRequests'
  | 'fileKeeper'
  | 'mimeTypeOf'
  | 'today'
> {
  documentStore: DocumentStore;
  paperStore: PaperStore;
  documentKind: ImportKind<MachineDocument>;
}

declare module '../dependencies' {
  interface Dependencies extends DocumentsDependencies {}
}

export const SHEET_PORTS = ['spreadsheets', 'plates', 'plateStore', 'write', 'fallbackLanguage'] as const;

const MANUALS_ADOPTED = 'manuals-adopted';

export const documentsArea: Area<DocumentsDependencies> = {
  provides: {
    today: from(
      ['settings', 'clock'],
      ({ settings, clock }) =>
        () =>
          dayOf(timestamp(clock), settings.company.timeZone),
    ),
    mimeTypeOf: from([], () => mimeTypeOf),
    fileKeeper: from(['fileStore'], ({ fileStore }) => createFileKeeper(fileStore)),
    documentStore: from(['database'], ({ database }) => createSqlDocuments(database)),
    paperStore: from(['database'], ({ database }) => createSqlPaperRequests(database)),
    records: from(['documentStore', 'inventory', 'manuals'], createRecords),
    documentOffice: from(
      ['documentStore', 'machineStore', 'directory', 'database', 'write'],
      ({ database, write, ...ports }) =>
        createDocumentOffice({ ...ports, write: takingTurns(write, database, 'documents') }),
    ),
    paperRequests: from(
      [
        'paperStore',
        'staffStore',
        'sites',
        'outbox',
        'rateLimits',
        'transactions',
        'database',
        'write',
        'ids',
        'today',
      ],
      ({ database, write, ...ports }) =>
        createPaperRequests({ ...ports, write: takingTurns(write, database, 'paper') }),
    ),
    uploadedFiles: from(['database', 'fileKeeper', 'fileStore', 'ids', 'clock'], ({ database, ...ports }) =>
      createUploadedFiles({ ...ports, uploadShelf: createSqlUploadShelf(database) }),
    ),
    documentTransfer: from([...SHEET_PORTS, 'documentStore', 'today', 'database'], ({ database, write, ...ports }) =>
      createSheetTransfer(
        { ...ports, write: takingTurns(write, database, 'documents') },
        createDocumentSheet({ ...ports, checksumOf }, 'documents'),
      ),
    ),
    documentKind: from(
      ['documentTransfer', 'uploadedFiles', 'database'],
      ({ documentTransfer, uploadedFiles, database }) =>
        kindInTurn(
          sheetKind(documentTransfer, uploadedFiles, () => DOCUMENT_HEADINGS),
          database,
          'documents',
        ),
    ),
  },

  siteFolderParts: from(
    [...SHEET_PORTS, 'documentStore', 'today', 'documentTransfer', 'fileKeeper', 'recordLedger', 'database'],
    (ports) => {
      const manuals = createSheetTransfer(ports, createDocumentSheet({ ...ports, checksumOf }, 'manuals'));
      // An export writes the manuals among the documents.
      return [
        { ...createModelSheetPart(manuals, ports), export: async () => undefined },
        createModelSheetPart(ports.documentTransfer, ports),
      ].map((part) => partInTurn(part, () => takeTurn(ports.database, 'documents')));
    },
  ),

  startTasks: from(
    ['documentStore', 'fileKeeper', 'installationFacts'],
    ({ documentStore, fileKeeper, installationFacts }) => [
      async () => {
        if (await installationFacts.read(MANUALS_ADOPTED)) return;
        await adoptManuals(documentStore, fileKeeper);
        await installationFacts.settle(MANUALS_ADOPTED, 'yes');
      },
    ],
  ),
  endpoints: from(['uploadedFiles'], ({ uploadedFiles }) => [documentUploadEndpoints(uploadedFiles)]),
  jobs: from(['uploadedFiles'], ({ uploadedFiles }) => [
    { name: 'uploaded documents', everyMs: HOUR, run: () => uploadedFiles.forgetOld() },
  ]),
};
