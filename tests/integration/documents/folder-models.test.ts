import { expect, it, onTestFinished } from 'vitest';
import { checkFolder } from '~/composition/cli/site/check-folder';
import { granted, OPERATOR } from '~/domain/access/actor';
import { describeProblem, type ImportReport } from '~/domain/transfer/import-report';
import { folderWith, siteWith } from '../../adapters/site-folder/small-site';
import { openTestInstallation } from '../../support/test-installation';

const documentsFor = (...models: string[]) => ({
  'machines/a.pdf': 'A',
  'machines/documents.csv': [
    'Model,Kind,Title,File',
    ...models.map((model, row) => `${model},manual,Manual ${row},a.pdf`),
  ].join('\n'),
});
const MODELS = {
  'catalogue/products.csv': 'Slug,Name,Classification\ncrimper,CP 40,Presses\n',
  'machines/machines.csv': 'Serial number,Model,Organization\n1,CS 200,Nordwire\n',
};
const aboutModels = ({ errors, notices = [] }: Pick<ImportReport, 'errors' | 'notices'>) =>
  [...errors, ...notices.filter(({ column }) => column === 'Model')].map(describeProblem);

async function emptyStore() {
  const installation = await openTestInstallation();
  onTestFinished(() => installation.close());
  const { get } = installation;
  const bring = async (folder: string, dryRun = false) =>
    granted(await get('siteTransfer').import(OPERATOR, folder, { dryRun, force: false, prune: false }));
  return { get, bring };
}

it('names the rows of a site folder whose model no product or machine has, and imports them', async () => {
  const { get, bring } = await emptyStore();
  const folder = folderWith({
    ...MODELS,
    ...documentsFor('cs200', 'CS 2000', 'CP 40', 'crimper', 'cs-2000'),
    'machines/parts.csv': 'Model,Assembly,Article number,Name\nCP 4,Head,1,Blade\n',
  });
  const expected = [
    'machines/documents.csv:3, column Model: no product or machine is of the model "CS 2000", so no customer sees this row and 1 more yet',
    'machines/documents.csv:5, column Model: no product or machine is of the model "crimper", so no customer sees this row yet',
    'machines/parts.csv:2, column Model: no product or machine is of the model "CP 4", so no customer sees this row yet',
  ];
  expect(aboutModels(await bring(folder, true))).toEqual(expected);
  expect(aboutModels(await bring(folder))).toEqual(expected);
  expect(await get('documentStore').all()).toHaveLength(5);
});

it('knows the stored models, which a folder need not list, also in a check', async () => {
  const { get, bring } = await emptyStore();
  expect((await bring(folderWith(MODELS))).errors).toEqual([]);
  const folder = siteWith(documentsFor('CS 200', 'CP 40', 'CS 20'));
  for (const report of [await checkFolder(folder, get('settings')), await bring(folder)])
    expect(aboutModels(report)).toEqual([expect.stringContaining('"CS 20"')]);
});
