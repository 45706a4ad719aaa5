import { formatToWrite } from '~/adapters/spreadsheets/spreadsheet-files';
import type { Leads } from '~/domain/enquiries/leads';
import { say, withInstallation, writeOutput, type Cli } from './cli';

const OWNER_ONLY = 0o600;

export function addEnquiryCommands({ exportCommand }: Cli): void {
  const add = (kind: keyof Leads, description: string): void => {
    exportCommand
      .command(kind)
      .description(description)
      .argument('<file>', 'its name, ending in .csv or .xlsx')
      .action((path: string) => exportLeads(kind, path));
  };
  add('enquiries', 'write what visitors sent through the forms as a spreadsheet, oldest first');
  add('subscribers', 'write the confirmed subscribers as a spreadsheet, each with an unsubscribe link');
}

async function exportLeads(kind: keyof Leads, path: string): Promise<void> {
  const format = formatToWrite(path);
  await withInstallation(async ({ get }) => {
    const rows = await get('leads')[kind]();
    await writeOutput(path, await get('spreadsheets').write(format, [{ name: kind, rows }]), OWNER_ONLY);
    say(`Wrote ${path}. Number of ${kind}: ${rows.length - 1}.`);
  });
}
