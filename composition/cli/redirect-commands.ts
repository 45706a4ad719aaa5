import { openSpreadsheet } from '~/adapters/spreadsheets/spreadsheet-files';
import { granted, OPERATOR } from '~/domain/access/actor';
import { ConfigurationError } from '~/domain/shared/faults';
import { refusedImport } from '~/domain/transfer/import-report';
import { printImportReport, withImportFlags, withInstallation, type Cli, type ImportFlags } from './cli';
import { encodingOption } from './encoding-option';

interface RedirectFlags extends ImportFlags {
  readonly prune?: boolean;
  readonly encoding?: string;
}

export function addRedirectCommands({ importCommand }: Cli): void {
  withImportFlags(importCommand.command('redirects'))
    .description("lead an earlier site's addresses to this one's")
    .argument('<file>', 'a CSV or XLSX file with the columns "Old address" and "New address"')
    .option('--prune', 'remove the redirects that the file lacks')
    .addOption(encodingOption())
    .action(importRedirects);
}

async function importRedirects(path: string, flags: RedirectFlags): Promise<void> {
  const { dryRun = false, prune = false, encoding } = flags;
  const file = await openSpreadsheet(path, { encoding });
  if (!file.ok) return printImportReport(refusedImport([file.error]), flags);

  const report = await withInstallation(async ({ get }) => {
    if (get('contentOwner') === 'store' && (await get('importLedger').isStoreEmpty())) {
      throw new ConfigurationError('The store has no pages to lead to yet. Run "millwright import site" first.');
    }
    return get('importRedirects')(OPERATOR, file.value, { dryRun, prune });
  });
  printImportReport(granted(report), flags);
}
