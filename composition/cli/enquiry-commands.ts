import { dirname, join } from 'node:path';
import { formatToWrite } from '~/adapters/spreadsheets/spreadsheet-files';
import { granted, OPERATOR } from '~/domain/access/actor';
import { enquiryFileKey, enquiryFilePath } from '~/domain/enquiries/attachments';
import type { LeadRows } from '~/domain/enquiries/leads';
import { ConfigurationError } from '~/domain/shared/faults';
import type { Installation } from '../installation';
import { OWNER_ONLY, say, withInstallation, writeOutput, type Cli } from './cli';
import { copyStoredFile } from './copy-stored-file';

interface EnquiryFlags {
  readonly form?: string;
  readonly withFiles?: boolean;
}

export function addEnquiryCommands({ exportCommand }: Cli): void {
  exportCommand
    .command('enquiries')
    .description('write what visitors sent through the forms as a spreadsheet, oldest first')
    .argument('<file>', 'its name, ending in .csv or .xlsx')
    .option('--form <name>', "only this form's, under its own columns")
    .option('--with-files', 'copy the files that were sent to files/ beside it')
    .action((path: string, flags: EnquiryFlags) =>
      exportRows('enquiries', path, (installation) => enquiryRows(installation, path, flags)),
    );

  exportCommand
    .command('subscribers')
    .description('write the confirmed subscribers as a spreadsheet, each with an unsubscribe link')
    .argument('<file>', 'its name, ending in .csv or .xlsx')
    .action((path: string) =>
      exportRows('subscribers', path, ({ get }) => get('subscriberList').export(OPERATOR).then(granted)),
    );
}

async function enquiryRows({ get }: Installation, path: string, { form, withFiles }: EnquiryFlags): Promise<LeadRows> {
  const sheet = await get('leadInbox').exportAsSent(OPERATOR, form);
  if (!sheet.ok) {
    const known = [...(await get('forms').all()).keys()].join(', ');
    throw new ConfigurationError(`There is no form "${form}". Expected one of: ${known}.`);
  }
  for (const file of withFiles ? sheet.value.leads.flatMap(({ details }) => details?.files ?? []) : []) {
    await copyStoredFile(get('fileStore'), enquiryFileKey(file), join(dirname(path), 'files', enquiryFilePath(file)));
  }
  return sheet.value.rows;
}

async function exportRows(
  name: string,
  path: string,
  read: (installation: Installation) => Promise<LeadRows>,
): Promise<void> {
  const format = formatToWrite(path);
  await withInstallation(async (installation) => {
    const rows = await read(installation);
    await writeOutput(path, await installation.get('spreadsheets').write(format, [{ name, rows }]), OWNER_ONLY);
    say(`Wrote ${path}. Number of ${name}: ${rows.length - 1}.`);
  });
}
