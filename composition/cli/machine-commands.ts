import { Option } from 'commander';
import { MACHINES_FOLDER } from '~/adapters/spreadsheets/machine-folder';
import { formatToWrite, openSpreadsheet } from '~/adapters/spreadsheets/spreadsheet-files';
import { granted, OPERATOR } from '~/domain/access/actor';
import type { MachineImportReport } from '~/domain/machines/machine-transfer';
import { refusedImport } from '~/domain/transfer/import-report';
import type { DateOrder } from '~/domain/transfer/spreadsheets/dates';
import {
  printImportReport,
  say,
  tell,
  withImportFlags,
  withInstallation,
  writeOutput,
  type Cli,
  type ImportFlags,
} from './cli';
import { encodingOption } from './encoding-option';
import { isInSiteFolder } from './site/in-site-folder';

interface MachineImportFlags extends ImportFlags {
  readonly prune?: boolean;
  readonly createOrganizations?: boolean;
  readonly dateOrder?: DateOrder;
  readonly encoding?: string;
}

const DATE_ORDERS: readonly DateOrder[] = ['day-first', 'month-first'];

export function addMachineCommands({ importCommand, exportCommand }: Cli): void {
  withImportFlags(importCommand.command('machines'))
    .description("add and update customers' machines from a spreadsheet")
    .argument('<file>', 'a CSV or XLSX file; "export machines" writes one to start from')
    .option('--create-organizations', 'add the organizations that the file names and the directory lacks')
    .option('--prune', 'take the file as all machines, and remove what it lacks')
    .addOption(new Option('--date-order <order>', 'how to read a date such as 01/02/2024').choices(DATE_ORDERS))
    .addOption(encodingOption())
    .action(importMachines);

  exportCommand
    .command('machines')
    .description('write all machines as a spreadsheet that "import machines" reads back unchanged')
    .argument('<file>', 'its name, ending in .csv or .xlsx')
    .action(exportMachines);
}

async function importMachines(path: string, flags: MachineImportFlags): Promise<void> {
  const file = await openSpreadsheet(path, { encoding: flags.encoding });
  if (!file.ok) return printImportReport(refusedImport([file.error]), flags);

  const report = await withInstallation(async ({ get, settings }): Promise<MachineImportReport> => {
    const { dryRun = false, prune = false, createOrganizations = false, dateOrder } = flags;
    tell(`Reading ${path} …`);
    const pending = granted(get('machineTransfer').read(OPERATOR, file.value, dateOrder));
    if (!pending.ok) return refusedImport(pending.error);
    const outcome = await pending.value({ dryRun, prune, createOrganizations });
    if (!dryRun && outcome.errors.length === 0 && isInSiteFolder(path, MACHINES_FOLDER, settings)) {
      await get('machineEdits').noteImport((how) => pending.value({ ...how, createOrganizations }), outcome);
    }
    return outcome;
  });
  for (const { model, serialNumber } of report.removed ?? []) tell(`remove ${model} ${serialNumber}`);
  printImportReport(report, flags);
}

async function exportMachines(path: string): Promise<void> {
  const format = formatToWrite(path);
  await withInstallation(async ({ get, settings }) => {
    const { bytes, count } = await get('machineTransfer').write(format);
    await writeOutput(path, bytes);
    if (isInSiteFolder(path, MACHINES_FOLDER, settings)) await get('machineEdits').noteExport();
    say(`Wrote ${path}. Machines: ${count}.`);
  });
}
