import { readDrawing } from '~/adapters/images/read-drawing';
import { createModelSheetPart } from '~/adapters/spreadsheets/machine-folder';
import { createSqlAssemblies, createSqlPartsRequests } from '~/adapters/sql/parts/sql-parts';
import { checksumOf } from '~/adapters/storage/kept-files';
import { sheetKind } from '~/domain/documents/sheets/sheet-kind';
import { createSheetTransfer, type SheetTransfer } from '~/domain/documents/sheets/sheet-transfer';
import type { Assembly, AssemblyStore } from '~/domain/parts/assembly';
import { partsHeadings } from '~/domain/parts/parts-columns';
import { createPartsOffice } from '~/domain/parts/parts-office';
import { createSpareParts } from '~/domain/parts/parts-requests';
import { createPartsSheet } from '~/domain/parts/parts-sheet';
import { offeredLanguages } from '~/domain/sites/network';
import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import type { Services } from '~/ui/http/services';
import { from, type Area } from '../wiring';
import { SHEET_PORTS } from './documents';
import { kindInTurn, partInTurn, takeTurn, takingTurns } from './taking-turns';

export interface PartsDependencies extends Pick<Services, 'spareParts' | 'partsOffice'> {
  assemblyStore: AssemblyStore;
  partsTransfer: SheetTransfer<Assembly>;
  partsKind: ImportKind<Assembly>;
}

declare module '../dependencies' {
  interface Dependencies extends PartsDependencies {}
}

export const partsArea: Area<PartsDependencies> = {
  provides: {
    assemblyStore: from(['database'], ({ database }) => createSqlAssemblies(database)),
    spareParts: from(
      ['database', 'assemblyStore', 'inventory', 'ticketDesk', 'texts', 'clock'],
      ({ database, ...ports }) => createSpareParts({ ...ports, requestStore: createSqlPartsRequests(database) }),
    ),
    partsOffice: from(['assemblyStore', 'database', 'write'], ({ assemblyStore, database, write }) =>
      createPartsOffice({ assemblyStore, write: takingTurns(write, database, 'parts') }),
    ),
    partsTransfer: from([...SHEET_PORTS, 'assemblyStore', 'database'], ({ database, write, ...ports }) =>
      createSheetTransfer(
        { ...ports, write: takingTurns(write, database, 'parts') },
        createPartsSheet({ ...ports, readDrawing, checksumOf }),
      ),
    ),
    partsKind: from(['partsTransfer', 'uploadedFiles', 'sites', 'fallbackLanguage', 'database'], (ports) => {
      const kind = sheetKind(ports.partsTransfer, ports.uploadedFiles, async () =>
        partsHeadings(offeredLanguages(await ports.sites.network()), ports.fallbackLanguage),
      );
      return kindInTurn(kind, ports.database, 'parts');
    }),
  },
  siteFolderParts: from(['partsTransfer', 'fileKeeper', 'recordLedger', 'database'], (ports) => [
    partInTurn(createModelSheetPart(ports.partsTransfer, ports), () => takeTurn(ports.database, 'parts')),
  ]),
};
