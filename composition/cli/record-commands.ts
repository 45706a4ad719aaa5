import { dirname, join } from 'node:path';
import { exportFiles, folderSource } from '~/adapters/spreadsheets/sheet-files';
import { formatToWrite, openSpreadsheet } from '~/adapters/spreadsheets/spreadsheet-files';
import { granted, OPERATOR } from '~/domain/access/actor';
import { refusedImport } from '~/domain/transfer/import-report';
import { exportRecords } from '../records/export-records';
import {
  printImportReport,
  say,
  withImportFlags,
  withInstallation,
  writeOutput,
  type Cli,
  type ImportFlags,
} from './cli';
import { encodingOption } from './encoding-option';

type Transfer = 'documentTransfer' | 'partsTransfer';

interface SheetFlags extends ImportFlags {
  readonly prune?: boolean;
  readonly encoding?: string;
}

export function addRecordCommands({ importCommand, exportCommand }: Cli): void {
  function addSheet(name: string, transfer: Transfer, what: string): ReturnType<typeof withImportFlags> {
    exportCommand
      .command(name)
      .description(`write all ${what} as a spreadsheet, with their files beside it`)
      .argument('<file>', 'its name, ending in .csv or .xlsx')
      .action((path: string) => exportSheet(transfer, path));
    return withImportFlags(importCommand.command(name))
      .description(`add ${what} by model and serial range from a spreadsheet`)
      .argument('<file>', `a CSV or XLSX file; "export ${name}" writes one to start from`)
      .addOption(encodingOption())
      .action((path: string, flags: SheetFlags) => importSheet(transfer, path, flags));
  }

  addSheet('documents', 'documentTransfer', "machines' documents");
  addSheet('parts', 'partsTransfer', 'spare parts').option('--prune', 'remove the assemblies that the file lacks');

  exportCommand
    .command('records')
    .description("write every machine's public documents as a folder that any web server can serve")
    .argument('<folder>', 'a new or empty one')
    .action(async (folder: string) => {
      const { machines, documents } = await withInstallation((installation) => exportRecords(installation, folder));
      say(`Wrote ${folder}. Machines: ${machines}. Documents: ${documents}.`);
    });
}

async function importSheet(transfer: Transfer, path: string, flags: SheetFlags): Promise<void> {
  const { dryRun = false, prune = false, encoding } = flags;
  const file = await openSpreadsheet(path, { encoding });
  if (!file.ok) return printImportReport(refusedImport([file.error]), flags);
  const report = await withInstallation(async ({ get, settings }) => {
    await get('plates').catchUp();
    const files = folderSource(get('fileKeeper'), dirname(path), join(settings.siteDirectory, 'media'));
    return granted(await get(transfer).import(OPERATOR, file.value, files, { dryRun, prune }));
  });
  printImportReport(report, flags);
}

async function exportSheet(transfer: Transfer, path: string): Promise<void> {
  const format = formatToWrite(path);
  await withInstallation(async ({ get }) => {
    const { bytes, count, files } = await get(transfer).write(format);
    await exportFiles(get('fileKeeper'), files, dirname(path));
    await writeOutput(path, bytes);
    say(`Wrote ${path}. Rows: ${count}.`);
  });
}
