import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { createPageDocuments } from '~/adapters/sql/content/page-documents';
import type { Installation } from '~/composition/installation';
import { DEMO_DIRECTORY } from '~/composition/package-paths';
import { granted, OPERATOR } from '~/domain/access/actor';
import type { ContentChange } from '~/domain/content/content-changed';
import { createSiteTransfer, type SiteImportOptions } from '~/domain/content/import/import-site';
import { ok } from '~/domain/shared/result';
import { refusedImport } from '~/domain/transfer/import-report';
import type { PendingImport } from '~/domain/transfer/site-folder-part';
import { writeFiles } from '../../support/scratch';
import { openTestInstallation } from '../../support/test-installation';
import { ABOUT, folderWith, page, siteWith, SVG } from './small-site';

let installation: Installation;
let events: ContentChange[];

beforeEach(async () => {
  installation = await openTestInstallation();
  events = [];
  installation.get('contentEvents').subscribe((change) => events.push(change));
});
afterEach(() => installation.close());

function transferWith(...imports: PendingImport[]) {
  const parts = imports.map((pending) => ({ name: 'a part', read: async () => ok(pending), export: async () => {} }));
  return createSiteTransfer({ ...installation.resolveAll(), parts: () => parts });
}

const CAUTIOUS = { dryRun: false, force: false, prune: false };
const importSite = (folder: string, options: Partial<SiteImportOptions> = {}) =>
  transferWith()
    .import(OPERATOR, folder, { ...CAUTIOUS, ...options })
    .then(granted);
const stored = () => installation.get('contentStore').read();

async function editAboutPage() {
  const documents = createPageDocuments(installation.get('database'));
  const [{ facts, texts }] = await documents.read('DRAFT', ['page-about']);
  await documents.write(
    'DRAFT',
    { facts, texts: { en: { ...texts.en!, title: 'Edited' } } },
    '2026-01-01T00:00:00.000Z',
  );
}

describe('importing', () => {
  it('counts, and raises one event only when something changed', async () => {
    expect(await importSite(siteWith())).toEqual({ created: 4, updated: 0, unchanged: 0, errors: [] });
    expect(await importSite(siteWith())).toMatchObject({ created: 0, updated: 0, unchanged: 4 });
    expect(await importSite(siteWith({ [ABOUT]: page('us') }))).toMatchObject({ updated: 1, unchanged: 3 });
    expect(events).toEqual([{ scopes: ['content'] }, { scopes: ['content'] }]);
  });

  it('merges the events of all parts into one', async () => {
    const products = () =>
      installation
        .get('contentEvents')
        .raise({ scopes: ['products'] })
        .then(() => refusedImport([]));
    await transferWith(products).import(OPERATOR, siteWith(), CAUTIOUS).then(granted);
    expect(events).toEqual([{ scopes: ['content', 'products'] }]);
  });

  it('keeps nothing when a later part refuses, or in a dry run', async () => {
    const refusal = refusedImport([{ file: 'machines.csv', cause: 'no such organization' }]);
    expect(
      await transferWith(async () => refusal)
        .import(OPERATOR, siteWith(), CAUTIOUS)
        .then(granted),
    ).toEqual(refusal);
    expect(await importSite(siteWith(), { dryRun: true })).toMatchObject({ created: 4 });
    expect(await installation.get('importLedger').isStoreEmpty()).toBe(true);
    expect(events).toEqual([]);
  });

  it('deletes only when told to prune', async () => {
    await importSite(siteWith({ 'pages/main/page-old/en.md': page('old') }));
    await importSite(siteWith());
    expect((await stored()).pages).toHaveLength(3);
    await importSite(siteWith(), { prune: true });
    expect((await stored()).pages).toHaveLength(2);
  });

  it('overwrites an edited page only by force', async () => {
    await importSite(siteWith());
    await editAboutPage();
    const { errors } = await importSite(siteWith());
    expect(errors).toEqual([{ file: 'pages/main/page-about', cause: expect.stringContaining('changed in the store') }]);
    expect(await importSite(siteWith(), { force: true })).toMatchObject({ updated: 1, errors: [] });
  });

  it('refuses a loop that closes through a stored redirect', async () => {
    await importSite(siteWith({ 'redirects.yaml': '- { from: /a, to: /b }' }));
    const { errors } = await importSite(siteWith({ 'redirects.yaml': '- { from: /b, to: /a }' }));
    expect(errors).toMatchObject([{ file: 'redirects.yaml', line: 1, cause: expect.stringContaining('/b → /a → /b') }]);
  });

  it('seeds once when two start together, and never again', async () => {
    const reports = await Promise.all([transferWith().seed(siteWith()), transferWith().seed(siteWith())]);
    expect(reports.map(({ created, unchanged }) => created + unchanged).toSorted((a, b) => a - b)).toEqual([0, 4]);
    expect(await transferWith().seed(siteWith({ [ABOUT]: page('us') }))).toMatchObject({ updated: 0 });
  });
});

describe('exporting', () => {
  it('writes the demo so that import finds nothing to change', { timeout: 60_000 }, async () => {
    const { created } = await importSite(DEMO_DIRECTORY);
    const folder = folderWith();
    await transferWith().export(folder);
    expect(created).toBeGreaterThan(100);
    expect(await importSite(folder, { prune: true })).toEqual({
      created: 0,
      updated: 0,
      unchanged: created,
      errors: [],
    });
  });

  it('keeps two media files of one name apart', async () => {
    const body = '![](media/a/x.svg)\n\n![](media/b/x.svg)';
    await importSite(siteWith({ [ABOUT]: page('about', body), 'media/a/x.svg': SVG, 'media/b/x.svg': `${SVG}\n` }));
    const folder = folderWith();
    await transferWith().export(folder);
    expect(await importSite(folder)).toMatchObject({ updated: 0, errors: [] });
  });

  it('to another folder leaves an edited page guarded, also once a copy of that is imported', async () => {
    const folder = siteWith();
    await importSite(folder);
    await editAboutPage();
    const [exported, copy] = [folderWith(), folderWith()];
    await transferWith().export(exported);
    cpSync(exported, copy, { recursive: true });
    expect((await importSite(copy)).errors).toEqual([]);
    expect((await importSite(folder)).errors).toMatchObject([
      { cause: expect.stringContaining('changed in the store') },
    ]);
  });

  it('brings a folder up to date, keeps its comments, and ends the conflict', async () => {
    const sites = '# Our sites\n- { id: main, name: Works }\n';
    const folder = siteWith({ 'sites.yaml': sites });
    await importSite(folder);
    await editAboutPage();
    await transferWith().export(folder);

    const draftFile = join(folder, 'pages/main/page-about/en.draft.md');
    expect(readFileSync(draftFile, 'utf8')).toContain('title: Edited');
    expect(readFileSync(join(folder, 'sites.yaml'), 'utf8')).toBe(sites);
    rmSync(draftFile);
    expect(await importSite(folder)).toMatchObject({ updated: 1, errors: [] });

    writeFiles(folder, { 'pages/main/page-about/en.draft.md': page('about', 'No longer in the store') });
    await transferWith().export(folder);
    expect(existsSync(draftFile)).toBe(false);
  });
});
