import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { granted } from '~/domain/access/actor';
import type { FileKeeper } from '~/domain/documents/sheets/file-source';
import type { SheetTransfer as ModelSheetTransfer } from '~/domain/documents/sheets/sheet-transfer';
import type { MachineTransfer } from '~/domain/machines/machine-transfer';
import { fail, ok } from '~/domain/shared/result';
import { createEditGuard, type EditGuard } from '~/domain/transfer/edit-guard';
import { refusedImport } from '~/domain/transfer/import-report';
import type { RecordLedger } from '~/domain/transfer/record-ledger';
import type { FolderReading, PendingImport, SiteFolderPart } from '~/domain/transfer/site-folder-part';
import type { SpreadsheetFile, SpreadsheetFormat } from '~/domain/transfer/spreadsheets/spreadsheets';
import { exportFiles, folderSource } from './sheet-files';
import { formatToWrite, openSpreadsheet } from './spreadsheet-files';

export const MACHINES_FOLDER = 'machines';

interface SheetTransfer {
  /** Exported only to a folder that has the sheet already. */
  readonly isConfidential?: boolean;
  read(file: SpreadsheetFile, directory: string, reading: FolderReading): ReturnType<SiteFolderPart['read']>;
  write(format: SpreadsheetFormat, folder: string): ReturnType<MachineTransfer['write']>;
  readonly records?: EditGuard['records'];
}

/** `machines/{name}.csv`, or the same as a workbook. */
function sheetPart(name: string, transfer: SheetTransfer): SiteFolderPart {
  const namesIn = async (folder: string): Promise<string[]> =>
    (await readdir(folder).catch(() => [])).filter((file) =>
      [`${name}.csv`, `${name}.xlsx`].includes(file.toLowerCase()),
    );

  return {
    name,
    async read(directory, reading) {
      const [fileName, other] = await namesIn(join(directory, MACHINES_FOLDER));
      if (fileName === undefined) return ok(async () => refusedImport([]));
      if (other !== undefined) return fail([{ file: MACHINES_FOLDER, cause: `keep either ${fileName} or ${other}` }]);
      const file = await openSpreadsheet(join(directory, MACHINES_FOLDER, fileName), {
        name: `${MACHINES_FOLDER}/${fileName}`,
        encoding: reading.encoding,
      });
      return file.ok ? transfer.read(file.value, directory, reading) : fail([file.error]);
    },
    async export(directory) {
      const folder = join(directory, MACHINES_FOLDER);
      const [present] = await namesIn(folder);
      if (present === undefined && transfer.isConfidential) return undefined;
      const fileName = present ?? `${name}.csv`;
      const { bytes, count } = await transfer.write(formatToWrite(fileName), folder);
      if (count === 0 && present === undefined) return undefined;
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, fileName), bytes);
      return transfer.records?.();
    },
  };
}

/** A site folder holds no organizations, so its machines bring theirs along. */
export function createMachinesPart(
  transfer: MachineTransfer,
  edits: EditGuard,
  beforeWriting?: () => Promise<void>,
): SiteFolderPart {
  return sheetPart('machines', {
    // It names customers and their label codes, and a site folder is kept in Git.
    isConfidential: true,
    async read(file, _directory, { actor, origin, models }) {
      const pending = granted(transfer.read(actor, file));
      if (!pending.ok) return pending;
      for (const model of pending.value.models) models.add(model);
      return ok<PendingImport>(async (options) => {
        if (!options.dryRun) await beforeWriting?.();
        return edits.import(file.name, (how) => pending.value({ ...how, createOrganizations: true }), options, origin);
      });
    },
    write: (format) => transfer.write(format),
    records: edits.records,
  });
}

export function createModelSheetPart<Entry>(
  transfer: ModelSheetTransfer<Entry>,
  { fileKeeper, recordLedger }: { readonly fileKeeper: FileKeeper; readonly recordLedger: RecordLedger },
): SiteFolderPart {
  const edits = createEditGuard(recordLedger, () => transfer.sheet.records());
  return sheetPart(transfer.sheet.name, {
    async read(file, directory, { actor, origin, models }) {
      const files = folderSource(fileKeeper, join(directory, MACHINES_FOLDER), join(directory, 'media'));
      const read = await transfer.read(file, files, models);
      if (!read.ok) return read;
      const pending: PendingImport = (options) =>
        edits.import(file.name, async (how) => granted(await read.value.apply(actor, how)), options, origin);
      return ok(Object.assign(pending, { saveFiles: () => read.value.saveFiles() }));
    },
    async write(format, folder) {
      const written = await transfer.write(format);
      await exportFiles(fileKeeper, written.files, folder);
      return written;
    },
    records: edits.records,
  });
}
