import { onTestFinished } from 'vitest';
import { folderSource } from '~/adapters/spreadsheets/sheet-files';
import { granted, OPERATOR } from '~/domain/access/actor';
import { describeProblem } from '~/domain/transfer/import-report';
import { machine } from '../../support/portal-fixtures';
import { removeFolder, scratchFolder, writeFiles } from '../../support/scratch';
import { nora, openDesk } from '../desk/open-desk';

export const ENGLISH = { language: 'en', fallbackLanguage: 'en' } as const;
export const [OLD, NEW] = [machine('200-24-0099'), machine('200-24-0100', { installedOn: '2024-03-12' })];
export const owner = { ...nora, services: ['ticketing', 'assetDatabase'] };

/** Two sister machines of one customer, and a folder with the files `a.pdf` to `c.pdf`. */
export async function openRecords() {
  const opened = await openDesk();
  const { get } = opened;
  await get('machineStore').change([OLD, NEW], []);
  const folder = scratchFolder({ 'a.pdf': 'A', 'b.pdf': 'B', 'c.pdf': 'C' });
  onTestFinished(() => removeFolder(folder));

  async function bring(transfer: 'documentTransfer' | 'partsTransfer', lines: string[], files = {}) {
    writeFiles(folder, files);
    const file = { name: 'list.csv', bytes: Buffer.from(lines.join('\n')) };
    const source = folderSource(get('fileKeeper'), folder, folder);
    const report = granted(await get(transfer).import(OPERATOR, file, source, { dryRun: false, prune: false }));
    return { ...report, errors: report.errors.map(describeProblem), notices: report.notices?.map(describeProblem) };
  }
  return { ...opened, bring };
}
