import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { millwright } from '../support/commands';
import { headingOf } from '../support/html';
import { millwrightProcess } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServer, type TestServer } from '../support/server';
import { signIn } from '../support/sign-in';

const scratch = scratchFolder();
const SITE_DIR = join(scratch, 'my site');
const secretsIn = (folder: string) => readFileSync(join(folder, '.env'), 'utf8').match(/^\w+=.+$/gm)!;
let server: TestServer;

beforeAll(async () => {
  await millwright(['init', SITE_DIR]);
  server = await startServer('embedded', { SITE_DIR });
});
afterAll(() => server.stop().then(() => removeFolder(scratch)));

it('a starter folder passes the check, and has secrets of its own that Git ignores', async () => {
  expect(await server.command('check')).toMatchObject({ code: 0 });
  await millwright(['init', join(scratch, 'second')]);
  expect(new Set([...secretsIn(SITE_DIR), ...secretsIn(join(scratch, 'second'))]).size).toBe(4);
  expect(readFileSync(join(SITE_DIR, '.gitignore'), 'utf8')).toMatch(/^\.env$/m);
});

it('init overwrites nothing', async () => {
  const before = secretsIn(SITE_DIR);
  expect(await millwright(['init', SITE_DIR])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not empty'),
  });
  expect(secretsIn(SITE_DIR)).toEqual(before);
});

it.each([
  ['/en', 'Say what your machines do'],
  ['/de/kontakt', 'Kontakt'],
  ['/en/products/model-100', 'Model 100'],
])('%s is served, with no trace of the demo', async (path, heading) => {
  const { text } = await server.client().follow(path);
  expect(headingOf(text)).toBe(heading);
  expect(text).not.toContain('Veldara');
});

it("takes the folder's spreadsheet by either command in turn", async () => {
  const file = join(SITE_DIR, 'catalogue/products.csv');
  const reword = (from: string, to: string) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  reword('The small one.', 'The little one.');
  await server.command('import', 'products', file);
  reword('The little one.', 'The tiny one.');
  expect((await server.command('import', 'site', SITE_DIR)).stdout).toContain('1 updated');
});

it('an export keeps a copy of an edit that was never imported', async () => {
  const page = 'pages/main/page-company/en.md';
  appendFileSync(join(SITE_DIR, page), '\nNot imported yet.\n');
  const { stderr } = await server.command('export', 'site', SITE_DIR);
  const copies = /earlier versions are in (.+):/.exec(stderr)![1]!;
  expect(readFileSync(join(copies, page), 'utf8')).toContain('Not imported yet.');
});

it('has no mailbox page and no demo account', async () => {
  for (const path of ['/demo/mail', '/demo/mail.json']) expect((await server.client().send(path)).status).toBe(404);
  expect((await signIn(server.client(), 'employee@example.net', '/en/customer-area')).text).toContain(
    'name="password"',
  );
});

it("refuses to start without a secret, or with the demo's", async () => {
  const bare = scratchFolder({ 'settings.yaml': '' });
  const start = (APP_SECRET?: string) =>
    millwrightProcess(['serve'], { SITE_DIR: bare, DATA_DIR: join(bare, 'data'), APP_SECRET });
  for (const refusal of [await start(), await start('demo-secret-that-everyone-knows-0000')]) {
    expect(refusal).toMatchObject({ code: 1, stderr: expect.stringContaining('APP_SECRET') });
  }
  removeFolder(bare);
});
