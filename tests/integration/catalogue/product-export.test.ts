import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import type { Installation } from '~/composition/installation';
import { OPERATOR } from '~/domain/access/actor';
import { SITE_FOLDER } from '~/domain/transfer/record-ledger';
import { ROOT } from '../../support/processes';
import { importProducts } from '../../support/product-import';
import { removeFolder, scratchFolder, writeFiles } from '../../support/scratch';
import { openTestInstallation } from '../../support/test-installation';

const AWKWARD = `
  Name,Classification,Brand,Long description,Spec: Video,Gap (mm),Code,Images
  =1+1,Crimping,"'@home; ""quoted""","- one\n- two",-,1.2340,00123,https://example.com/a.png`;

const demo = await openTestInstallation();
afterAll(() => demo.close());
await importProducts(demo, readFileSync(join(ROOT, 'demo/catalogue/products.csv')));
const { errors } = await importProducts(demo, AWKWARD);

async function emptyStore() {
  const installation = await openTestInstallation();
  onTestFinished(() => installation.close());
  return installation;
}

const catalogueOf = async (installation: Installation) => ({
  ...(await installation.get('catalogueStore').load()),
  revision: 0,
});
const folderPartOf = (installation: Installation) =>
  installation.collect('siteFolderParts').find(({ name }) => name === 'catalogue')!;

describe('an export', () => {
  it.each(['csv', 'xlsx'] as const)('as %s reads back unchanged, here and in an empty store', async (format) => {
    const { bytes, items } = await demo.get('productExport').write(format);
    expect([items, errors]).toEqual([57, []]);
    expect(await importProducts(demo, bytes, { prune: true })).toMatchObject({ created: 0, updated: 0, errors: [] });

    const other = await emptyStore();
    await importProducts(other, bytes);
    expect(await catalogueOf(other)).toEqual(await catalogueOf(demo));
  });

  it('of an empty catalogue is a template to fill', async () => {
    const { bytes } = await (await emptyStore()).get('productExport').write('csv');
    expect(new TextDecoder().decode(bytes)).toBe('Row type,Slug,Name,Classification,Short description,Images\r\n');
  });

  it('of an empty catalogue reads back with pruning, but cannot empty a full one', async () => {
    const empty = await emptyStore();
    const { bytes } = await empty.get('productExport').write('csv');
    expect(await importProducts(empty, bytes, { prune: true })).toMatchObject({ updated: 0, errors: [] });
    expect((await importProducts(demo, bytes, { prune: true })).errors).toMatchObject([
      { cause: expect.stringContaining('would remove the whole catalogue') },
    ]);
  });

  it('to a site folder brings its files, and stays the only spreadsheet there', async () => {
    const folder = scratchFolder({ 'catalogue/~$products.xlsx': 'a lock file' });
    onTestFinished(() => removeFolder(folder));
    await folderPartOf(demo).export(folder);

    const other = await emptyStore();
    const pending = await folderPartOf(other).read(folder, { actor: OPERATOR, origin: SITE_FOLDER, models: new Set() });
    expect(pending.ok && (await pending.value({ dryRun: false, force: false, prune: false }))).toMatchObject({
      errors: [],
    });
    expect(await catalogueOf(other)).toEqual(await catalogueOf(demo));

    writeFiles(folder, { 'catalogue/copy.csv': '' });
    expect(await folderPartOf(other).read(folder, { actor: OPERATOR })).toMatchObject({
      error: [{ cause: expect.stringContaining('keep one') }],
    });
  });
});
