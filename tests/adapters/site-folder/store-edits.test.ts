import { cpSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { mediaFolder } from '~/adapters/spreadsheets/media-folder';
import type { Installation } from '~/composition/installation';
import { granted, OPERATOR } from '~/domain/access/actor';
import type { ImportOptions } from '~/domain/transfer/site-folder-part';
import { writeFiles } from '../../support/scratch';
import { openTestInstallation } from '../../support/test-installation';
import { folderWith, siteWith } from './small-site';

let installation: Installation;
let siteFolder: string;
beforeEach(async () => {
  siteFolder = siteWith({ 'settings.yaml': 'company: { name: Works }' });
  installation = await openTestInstallation({
    environment: { SITE_DIR: siteFolder, APP_SECRET: '0123456789abcdef'.repeat(3) },
  });
});
afterEach(() => installation.close());

const fileOf = (text: string) => ({ name: 'list.csv', bytes: Buffer.from(text) });
const FOR_REAL = { dryRun: false, prune: false };

const KINDS = [
  {
    kind: 'product',
    path: 'catalogue/products.csv',
    heading: 'Slug,Name,Classification,Short description',
    rowOf: (id: string, value: string) => `${id},Press ${id},Presses,${value}`,
    async importAlone(text: string) {
      const pending = await installation.get('productImport').read(OPERATOR, fileOf(text), mediaFolder('none', 'none'));
      return granted(pending)(FOR_REAL);
    },
    values: async () => (await installation.get('catalogueStore').load()).items.map((one) => one.shortDescription.en),
  },
  {
    kind: 'machine',
    path: 'machines/machines.csv',
    heading: 'Serial number,Model,Organization,Location',
    rowOf: (id: string, value: string) => `${id},Press,Works,${value}`,
    async importAlone(text: string) {
      const pending = granted(installation.get('machineTransfer').read(OPERATOR, fileOf(text)));
      if (!pending.ok) throw new Error(pending.error[0]!.cause);
      return pending.value({ ...FOR_REAL, createOrganizations: false });
    },
    values: async () =>
      (await installation.get('machineStore').all())
        .toSorted((one, other) => one.serialNumber.localeCompare(other.serialNumber))
        .map(({ location }) => location),
  },
];

describe.each(KINDS)('a $kind that another file changed', ({ kind, path, heading, rowOf, importAlone, values }) => {
  const sheet = (rows: Record<string, string>) =>
    [heading, ...Object.entries(rows).map(([id, value]) => rowOf(id, value))].join('\n');
  const importFolder = (folder: string, options: Partial<ImportOptions> = {}) =>
    installation
      .get('siteTransfer')
      .import(OPERATOR, folder, { ...FOR_REAL, force: false, ...options })
      .then(granted);
  const importSite = (rows: Record<string, string>, options?: Partial<ImportOptions>) =>
    importFolder(siteWith({ [path]: sheet(rows) }), options);
  const refusalOf = (id: string) => [
    { file: path, cause: expect.stringContaining(`${kind} ${id} changed in the store`) },
  ];

  beforeEach(async () => {
    await importSite({ a: 'first', b: 'first' });
    await importAlone(sheet({ a: 'edited' }));
  });

  it('is overwritten only by force', async () => {
    for (const dryRun of [true, false]) {
      expect((await importSite({ a: 'first', b: 'second' }, { dryRun })).errors).toEqual(refusalOf('a'));
    }
    expect(await values()).toEqual(['edited', 'first']);
    await importSite({ a: 'first', b: 'second' }, { force: true });
    expect(await values()).toEqual(['first', 'second']);
  });

  it('stays guarded while the folder changes others', async () => {
    await importSite({ b: 'second' });
    expect(await values()).toEqual(['edited', 'second']);
    expect((await importSite({ b: 'second' }, { prune: true })).errors).toEqual(refusalOf('a'));
  });

  it('is not pruned if the folder never held it', async () => {
    await importAlone(sheet({ c: 'new' }));
    expect((await importSite({ a: 'edited', b: 'first' }, { prune: true })).errors).toEqual(refusalOf('c'));
  });

  it('follows the folder again once that says the same', async () => {
    await importSite({ a: 'edited', b: 'first' });
    await importSite({ a: 'third', b: 'first' });
    expect(await values()).toEqual(['third', 'first']);
  });

  it('follows the folder that it was exported to, and no other', async () => {
    const copy = siteWith({ [path]: heading });
    await installation.get('siteTransfer').export(copy);
    await importFolder(copy, { dryRun: true });
    expect((await importSite({ a: 'first', b: 'first' })).errors).toEqual(refusalOf('a'));

    await importFolder(copy);
    expect((await importSite({ a: 'first', b: 'first' })).errors).toEqual(refusalOf('a'));

    writeFiles(copy, { [path]: sheet({ a: 'third', b: 'first' }) });
    await importFolder(copy);
    expect(await values()).toEqual(['third', 'first']);
  });

  async function exportedTo(folder: string) {
    writeFiles(folder, { [path]: heading });
    await installation.get('siteTransfer').export(folder);
    return folder;
  }
  async function errorsAfterEditing(folder: string, a: string) {
    writeFiles(folder, { [path]: sheet({ a, b: 'first' }) });
    return (await importFolder(folder)).errors;
  }

  it('follows a copy of that export, which lifts the guard for no older folder', async () => {
    const copy = folderWith();
    cpSync(await exportedTo(siteWith()), copy, { recursive: true });
    expect((await importFolder(copy)).errors).toEqual([]);
    expect(await errorsAfterEditing(siteFolder, 'first')).toEqual(refusalOf('a'));

    for (const value of ['third', 'fourth']) expect(await errorsAfterEditing(copy, value)).toEqual([]);
    expect(await errorsAfterEditing(siteFolder, 'first')).toEqual(refusalOf('a'));
  });

  it('follows the site folder once it is exported there, whatever was imported before', async () => {
    await importFolder(await exportedTo(siteWith()));
    await exportedTo(siteFolder);
    expect(await errorsAfterEditing(siteFolder, 'third')).toEqual([]);
    expect(await values()).toEqual(['third', 'first']);
  });

  it('follows each export that holds its last edit, and no earlier one', async () => {
    const early = await exportedTo(siteWith());
    await importAlone(sheet({ a: 'again' }));
    const late = [await exportedTo(siteWith()), await exportedTo(siteWith())];
    expect((await importFolder(early)).errors).toEqual(refusalOf('a'));
    for (const [at, folder] of late.entries()) expect(await errorsAfterEditing(folder, `version ${at}`)).toEqual([]);
  });

  it('follows the site folder that took the exported edit over by hand', async () => {
    await exportedTo(siteWith());
    for (const value of ['edited', 'third']) expect(await errorsAfterEditing(siteFolder, value)).toEqual([]);
  });
});

it('names the columns of a folder that it leaves out, and the specifications that it adds', async () => {
  const folder = siteWith({
    'machines/machines.csv': 'Serial number,Model,Organization,Locaton\n1,Press,Works,Hall 2',
    'catalogue/products.csv': 'Name,Classification,Price\nPress,Presses,900',
  });
  const { notices } = await installation
    .get('siteTransfer')
    .import(OPERATOR, folder, { dryRun: true, prune: false, force: false })
    .then(granted);
  expect(notices).toMatchObject([{ cause: expect.stringContaining('visitors see: Price') }, { column: 'Locaton' }]);
});
