import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import type { Installation } from '~/composition/installation';
import { granted, OPERATOR } from '~/domain/access/actor';
import { filesOf } from '~/domain/downloads/software';
import { describeProblem } from '~/domain/transfer/import-report';
import { SITE_FOLDER } from '~/domain/transfer/record-ledger';
import type { ImportOptions } from '~/domain/transfer/site-folder-part';
import { removeFolder, scratchFolder, writeFiles } from '../../support/scratch';
import { openTestInstallation } from '../../support/test-installation';

const SHA256_OF_ABC = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
const [DOWNLOADS, LOCATIONS] = ['portal/downloads.yaml', 'portal/locations.yaml'];
const SETUP = 'portal/downloads/tool/1.10/Einrichtung für 圧着.exe';
const RELEASE = `    - version: 1.10
      date: 2026-03-14
      notes: ['Fixed: <b>']
      files: [Einrichtung für 圧着.exe]
`;
const TOOL = `# Kept by the software team
- id: tool
  name: Tool
  userTypes: [cloud]
  releases:
${RELEASE}`;
const OSLO = `- id: oslo
  name: Nord AS
  country: NO
  city: { en: Oslo, ja: オスロ }
  phone: +47 555 01 000
  contacts: [{ name: Åse, role: Sales }]
`;
const SOUND = { [DOWNLOADS]: TOOL, [SETUP]: 'abc', [LOCATIONS]: OSLO };
const licensee = { userType: 'cloud', idToken: () => '' } as const;

let installation: Installation;
let folder: string;
beforeEach(async () => {
  installation = await openTestInstallation();
  folder = scratchFolder(SOUND);
});
afterEach(async () => {
  await installation.close();
  removeFolder(folder);
});

const importSite = (options: Partial<ImportOptions> = {}, directory = folder) =>
  installation
    .get('siteTransfer')
    .import(OPERATOR, directory, { dryRun: false, force: false, prune: false, ...options })
    .then(granted);
const software = () => installation.get('softwareSource').softwareFor(licensee);
const locations = () => installation.get('locationSource').all(licensee);
async function storedKeys() {
  const keys = [];
  for await (const key of installation.get('fileStore').keys('software/')) keys.push(key);
  return keys;
}

describe('importing', () => {
  it('computes size and checksum, and keeps values as written', async () => {
    expect(await importSite()).toEqual({ created: 2, updated: 0, unchanged: 0, errors: [] });
    expect(await software()).toMatchObject([
      { releases: [{ version: '1.10', notes: { en: ['Fixed: <b>'] }, files: [{ size: 3, sha256: SHA256_OF_ABC }] }] },
    ]);
    expect(await locations()).toMatchObject([{ country: 'NO', contacts: [{ role: { en: 'Sales' } }] }]);
  });

  it('stores nothing in a dry run', async () => {
    expect((await importSite({ dryRun: true })).created).toBe(2);
    expect([await software(), await locations(), await storedKeys()]).toEqual([[], [], []]);
  });

  it('notices a changed file, and deletes the one that it replaces', async () => {
    await importSite();
    writeFiles(folder, { [SETUP]: 'abd' });
    expect(await importSite()).toMatchObject({ updated: 1, unchanged: 1 });
    const [file] = filesOf(await software());
    expect(file!.sha256).not.toBe(SHA256_OF_ABC);
    expect(await storedKeys()).toEqual([`software/${file!.sha256}`]);
  });

  it('deletes an entry only when pruning', async () => {
    await importSite();
    writeFiles(folder, { [DOWNLOADS]: '' });
    await importSite();
    expect(await storedKeys()).toHaveLength(1);
    expect(await importSite({ prune: true })).toMatchObject({ updated: 1, unchanged: 1 });
    expect([await software(), await storedKeys()]).toEqual([[], []]);
  });

  it('stores no file that changed after its checksum was computed', async () => {
    const part = installation.collect('siteFolderParts').find(({ name }) => name === 'downloads')!;
    const read = await part.read(folder, { actor: OPERATOR, origin: SITE_FOLDER, models: new Set() });
    writeFiles(folder, { [SETUP]: 'abd' });
    await expect(read.ok && read.value.saveFiles?.()).rejects.toThrow('changed during the import');
    expect(await storedKeys()).toEqual([]);
  });

  it.each([
    [SETUP, '', `${DOWNLOADS}:9: ${SETUP}: the file is empty`],
    [SETUP, 'version https://git-lfs.github.com/spec/v1\n', 'only a Git LFS pointer'],
    [DOWNLOADS, TOOL.replace('1.10', '1.1'), 'tool/1.1/Einrichtung für 圧着.exe: there is no such file'],
    [DOWNLOADS, TOOL.replace('[Ein', '[../Ein'), `${DOWNLOADS}:9: name: expected a file's name`],
    [DOWNLOADS, TOOL + RELEASE, `${DOWNLOADS}:10: releases: "1.10" is listed twice`],
    [DOWNLOADS, TOOL.replace('cloud', 'on-premises'), `${DOWNLOADS}:4: userTypes: expected one of cloud, onprem`],
    [LOCATIONS, OSLO.replace('NO', 'UK'), `${LOCATIONS}:3: country: UK is not a country's code`],
    [LOCATIONS, OSLO.replace('+47 ', ''), `${LOCATIONS}:5: phone: expected a number with its country code`],
    [LOCATIONS, OSLO.replace('ja:', 'jp:'), `${LOCATIONS}:4: city: unknown key "jp"`],
    [LOCATIONS, OSLO.replace(/ {2}city.*\n/, ''), `${LOCATIONS}:1: city: is missing`],
    [LOCATIONS, OSLO + OSLO, `${LOCATIONS}:7: "oslo" is listed twice`],
    ['portal/Locations.yml', OSLO, 'rename it to locations.yaml'],
  ])('refuses mistake %# and stores nothing', async (file, text, message) => {
    writeFiles(folder, { [file]: text });
    expect((await importSite()).errors.map(describeProblem)).toEqual([expect.stringContaining(message)]);
    expect([await software(), await locations(), await storedKeys()]).toEqual([[], [], []]);
  });
});

describe('exporting', () => {
  it('writes a folder that reads back unchanged', async () => {
    await importSite();
    const copy = join(folder, 'copy');
    await installation.get('siteTransfer').export(copy);
    expect(readFileSync(join(copy, SETUP), 'utf8')).toBe('abc');
    expect(await importSite({}, copy)).toEqual({ created: 0, updated: 0, unchanged: 2, errors: [] });
  });

  it('leaves a file alone that says the same', async () => {
    await importSite();
    await installation.get('siteTransfer').export(folder);
    expect(readFileSync(join(folder, DOWNLOADS), 'utf8')).toBe(TOOL);
  });
});
