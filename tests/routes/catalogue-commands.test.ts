import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { millwright } from '../support/commands';
import { removeFolder, scratchFolder, writeFiles } from '../support/scratch';

const folder = scratchFolder();
const at = (path: string) => join(folder, path);
const on =
  (store: string) =>
  (...args: string[]) =>
    millwright(args, { DATA_DIR: at(store) });
const source = on('source');

beforeAll(() => {
  const rows =
    'Row type,Slug,Name,Classification,File\n,a,A,Presses,\ndocument,a,One,,x/a.pdf\ndocument,a,Two,,y/a.pdf';
  writeFiles(at('own'), { 'list.csv': rows, 'x/a.pdf': 'one', 'y/a.pdf': 'two' });
  return source('import', 'products', at('own/list.csv'));
});
afterAll(() => removeFolder(folder));

describe('the product commands', () => {
  it('carry files to another installation, two of one name included', async () => {
    await source('export', 'products', at('moved/list.xlsx'), '--with-files');
    expect(['files/a.pdf', 'files/2/a.pdf'].map((path) => readFileSync(at(`moved/${path}`), 'utf8'))).toEqual([
      'one',
      'two',
    ]);
    expect((await on('target')('import', 'products', at('moved/list.xlsx'))).stdout).toBe(
      '2 created, 0 updated, 0 unchanged.\n',
    );
  });

  it('list what a dry run would change', async () => {
    writeFiles(folder, { 'change.csv': 'Slug;Weight (kg)\na;1.234' });
    const dryRun = (...flags: string[]) => source('import', 'products', at('change.csv'), '--dry-run', ...flags);
    expect(await dryRun()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('change.csv:2, column Weight (kg)'),
    });
    expect((await dryRun('--decimal-mark', 'comma')).stdout).toContain('update product a: Weight (kg)');
  });

  it('name the columns that would become public, and publish them only when told to', async () => {
    writeFiles(folder, { 'prices.csv': 'Slug,Cost price,// Margin\na,900,12' });
    const { stderr } = await source('import', 'products', at('prices.csv'), '--dry-run');
    expect(stderr).toContain('new specifications, which visitors see: Cost price;');
    expect(await source('import', 'products', at('prices.csv'))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/column Cost price.*--publish-new/),
    });
    expect((await source('import', 'products', at('prices.csv'), '--publish-new')).stdout).toContain('1 updated');
  });

  it('name what is wrong with the file itself', async () => {
    const missing = await source('import', 'products', at('none.csv'), '--json');
    expect([missing.code, JSON.parse(missing.stdout).errors]).toMatchObject([1, [{ cause: 'there is no such file' }]]);
    expect(await source('export', 'products', at('all.pdf'))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('.csv or .xlsx'),
    });
  });
});
