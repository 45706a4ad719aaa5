import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { granted } from '~/domain/access/actor';
import type { MachineTransfer } from '~/domain/machines/machine-transfer';
import type { ManualTransfer } from '~/domain/machines/manual-transfer';
import { fail, ok } from '~/domain/shared/result';
import type { EditGuard } from '~/domain/transfer/edit-guard';
import { refusedImport } from '~/domain/transfer/import-report';
import type { FolderReading, PendingImport, SiteFolderPart } from '~/domain/transfer/site-folder-part';
import type { SpreadsheetFile, SpreadsheetFormat } from '~/domain/transfer/spreadsheets/spreadsheets';
import { keepFilesIn, mediaFolder } from './media-folder';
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
    async read(file, _directory, { actor, origin }) {
      const pending = granted(transfer.read(actor, file));
      if (!pending.ok) return pending;
      return ok<PendingImport>(async (options) => {
        if (!options.dryRun) await beforeWriting?.();
        return edits.import(file.name, (how) => pending.value({ ...how, createOrganizations: true }), options, origin);
      });
    },
    write: (format) => transfer.write(format),
    records: edits.records,
  });
}

export function createManualsPart(transfer: ManualTransfer): SiteFolderPart {
  return sheetPart('manuals', {
    read: (file, directory) =>
      transfer.read(file, mediaFolder(join(directory, MACHINES_FOLDER), join(directory, 'media'))),
    write: (format, folder) => transfer.write(format, keepFilesIn(folder)),
  });
}
