import { formatToWrite } from '~/adapters/spreadsheets/spreadsheet-files';
import { auditRowsOf } from '~/domain/access/audit-log';
import { say, withInstallation, writeOutput, type Cli } from './cli';

export function addAuditCommands({ exportCommand }: Cli): void {
  exportCommand
    .command('audit')
    .description('write who published, translated or imported what as a spreadsheet, oldest first')
    .argument('<file>', 'its name, ending in .csv or .xlsx')
    .action((path: string) => {
      const format = formatToWrite(path);
      return withInstallation(async ({ get }) => {
        const entries = await get('auditTrail').all();
        await writeOutput(
          path,
          await get('spreadsheets').write(format, [{ name: 'audit', rows: auditRowsOf(entries) }]),
        );
        say(`Wrote ${path}. Number of entries: ${entries.length}.`);
      });
    });
}
