import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { millwright } from '../support/commands';
import { headingOf } from '../support/html';
import { startMillwright } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServer, type TestServer } from '../support/server';
import { signIn } from '../support/sign-in';

const FOREIGN = /komax|kmx_|kudex|uapp[-_]|wire.?flow|zurich|veldara/i;
const PASSWORD = 'Tre parole a caso 26';
const scratch = scratchFolder();
const [SITE_DIR, DATA_DIR] = [join(scratch, 'site'), join(scratch, 'data')];
const inSite = (path: string) => join(SITE_DIR, path);
const edit = (path: string, from: string | RegExp, to: string) =>
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
let server: TestServer;
const textOf = async (path: string) => (await server.client().follow(path)).text;

beforeAll(async () => {
  const flags = ['--name', 'Rossi: Macchine & Figli', '--languages', 'it,pl,ar', '--time-zone', 'Europe/Rome'];
  await millwright(['init', SITE_DIR, ...flags, '--portal-path', 'clienti']);
  appendFileSync(inSite('countries.yaml'), '- { code: AE, languages: [ar] }\n');
  mkdirSync(inSite('texts'));
  writeFileSync(inSite('texts/ar.yaml'), 'shell:\n  skip: انتقل إلى المحتوى\n');
  await (await startServer('embedded', { SITE_DIR, DATA_DIR })).stop();
  edit(inSite('settings.yaml'), 'path: clienti', 'path: area-clienti');
  server = await startServer('embedded', { SITE_DIR, DATA_DIR });
});
afterAll(() => server.stop().then(() => removeFolder(scratch)));

describe('a site in Italian, Polish and Arabic', () => {
  it('has no English, and falls back to Italian', async () => {
    expect((await server.client().send('/en')).location).toMatch(/\/it$/);
    const arabic = await textOf('/ar-ae/azienda');
    expect(arabic).toContain('<html lang="ar-AE" dir="rtl"');
    expect(arabic).toMatch(/<body lang="it">.*<div class="blocks" lang="it" dir="ltr">/s);
    expect(headingOf(arabic)).toBe('Azienda');
    expect(await textOf('/ar/products/model-100')).toContain('La piccola.');
    expect(await textOf('/pl/products/model-100')).toContain('Mniejsza.');
    expect(await textOf('/it/azienda')).toMatch(/hreflang="pl" href="[^"]*\/pl\/firma"/i);
    expect(await textOf('/pl/search?q=mniejsza')).toContain('/model-100');
  });

  it.each([
    ['it', ['Macchine da banco', 'Larghezza di lavoro', 'Potenza', 'Peso']],
    ['pl', ['Maszyny stołowe', 'Szerokość robocza', 'Moc', 'Masa']],
  ])('words the sample catalogue in %s', async (language, words) => {
    const text = await textOf(`/${language}/products/model-100`);
    for (const word of words) expect(text).toContain(word);
    expect(text).not.toMatch(/bench.machines|working width/i);
  });

  it.each(['/it', '/ar/products/model-100', '/it/contatti', '/it/area-clienti', '/robots.txt'])(
    '%s carries nothing of another company',
    async (path) => {
      const { text, headers } = await server.client().follow(path);
      const texts = /\/_build\/texts\/[\w.]+/.exec(text)?.[0];
      const sent = [text, JSON.stringify(headers), texts && (await textOf(texts))].join();
      expect(sent).not.toMatch(FOREIGN);
    },
  );

  it('has its customer area under its own name, and redirects from the former one', async () => {
    expect(await textOf('/it/area-clienti/tickets/list')).toContain('name="password"');
    for (const locale of ['/pl', '']) {
      const { status, location } = await server.client().send(`${locale}/clienti/tickets/7?tab=files`);
      expect([status, location]).toEqual([301, `${locale}/area-clienti/tickets/7?tab=files`]);
    }
    for (const path of ['/it/mykomax', '/it/_portal']) expect((await server.client().send(path)).status).toBe(404);
  });

  it("refuses a path that is a page's", async () => {
    edit(inSite('settings.yaml'), 'path: area-clienti', 'path: azienda');
    const [{ stderr }, start] = [await server.command('check'), startServer('embedded', { SITE_DIR, DATA_DIR })];
    await expect(start).rejects.toThrow('the page "page-company" has the address /azienda');
    edit(inSite('settings.yaml'), 'path: azienda', 'path: area-clienti');
    expect(stderr).toContain('reserved for the customer area');
  });
});

describe("the maker's texts", () => {
  const file = (name: string) => join(scratch, name);
  const imported = async (name: string) =>
    JSON.parse((await server.command('import', 'texts', file(name), '--json')).stdout);

  it('show over the shipped ones, and check counts what is missing', async () => {
    expect(await textOf('/ar')).toContain('انتقل إلى المحتوى');
    const { code, stderr } = await server.command('check');
    const [, lacking, all] = /ar lacks (\d+) of (\d+)/.exec(stderr)!;
    expect([code, Number(all) - Number(lacking)]).toEqual([0, 1]);
  });

  it.each([['all.csv'], ['all.xlsx'], ['all.zip'], ['all.zip', '--xliff-version', '2.0']])(
    'come back unchanged from %s %s',
    async (name, ...flags) => {
      await server.command('export', 'texts', file(name), '--language', 'it,ar,fr,zh', ...flags);
      const report = await imported(name);
      expect(report).toMatchObject({ created: 0, updated: 0, errors: [] });
      expect(report.unchanged).toBeGreaterThan(1500);
    },
  );

  it('reach a running server from XLIFF, and the folder by an export', async () => {
    await server.command('export', 'texts', file('ar.xlf'), '--language', 'ar');
    edit(file('ar.xlf'), 'انتقل إلى المحتوى', 'إلى المحتوى &lt;3');
    expect(await imported('ar.xlf')).toMatchObject({ updated: 1 });
    expect(await textOf('/ar')).toContain('إلى المحتوى &lt;3');
    expect((await server.command('import', 'site', SITE_DIR)).stderr).toContain(
      'text shell.skip (ar) changed in the store',
    );
    await server.command('export', 'site', SITE_DIR);
    expect(readFileSync(inSite('texts/ar.yaml'), 'utf8')).toContain('إلى المحتوى <3');
  });

  it('are refused, with file and line, where a placeholder differs', async () => {
    writeFileSync(inSite('texts/pl.yaml'), 'common.save: Zachowaj\ndownloadCenter.version: Wersja {{wersja}}\n');
    const { code, stderr } = await server.command('check');
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining('texts/pl.yaml:2: downloadCenter.version: the text lacks {{version}}'),
    ]);
  });
});

describe("the maker's applications", () => {
  it('are all that a new site shows and grants, besides the built-in ones', async () => {
    const tile =
      "directory:\n  tiles:\n    ricambi: { name: { it: Ricambi, pl: Części }, address: 'https://parts.example.com', picture: icon.svg }\n";
    appendFileSync(inSite('settings.yaml'), tile);
    const own = await startServer('embedded', { SITE_DIR, DATA_DIR });
    const user = ['--email', 'ada@example.com', '--first-name', 'Ada', '--last-name', 'Rossi'];
    const adding = startMillwright(['user', 'add', ...user], own.environment);
    adding.child.stdin!.end(`${PASSWORD}\n`);
    await adding.exited;
    const ada = own.client();
    const dashboard = await signIn(ada, 'ada@example.com', '/pl/area-clienti', PASSWORD);
    const users = await ada.follow('/it/area-clienti/user-admin');
    const downloads = await ada.send('/it/area-clienti/downloads');
    await own.stop();

    const tiles = [...dashboard.text.matchAll(/<article id="(\w+)"/g)].map(([, id]) => id!);
    expect(tiles.toSorted()).toEqual(['assetDatabase', 'delegatedAdmin', 'ricambi', 'ticketing']);
    expect(dashboard.text).toMatch(/tile__picture.*Części/s);
    expect(users.text).toContain('<option value="ricambi">Ricambi</option>');
    expect(dashboard.text + users.text).not.toMatch(FOREIGN);
    expect(downloads.status).toBe(404);
  });
});
