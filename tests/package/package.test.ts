import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { headingOf } from '../support/html';
import { createClient, type Client } from '../support/http-client';
import { typeScriptIn } from '../support/manual';
import { freePort, ROOT, startNode, waitUntilReady, type Environment } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { followWholeExample } from './whole-example';

const INSTALL_LIMIT_MS = 600_000;
const PACKAGE = 'node_modules/millwright';
const folders: string[] = [];
afterAll(() => folders.forEach(removeFolder), INSTALL_LIMIT_MS);

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function newFolder(files?: Record<string, string>): string {
  const folder = scratchFolder(files);
  folders.push(folder);
  return folder;
}

const install = (project: string, source: string) =>
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);

async function serving(
  project: string,
  args: string[],
  environment: Environment,
  look: (client: Client) => Promise<void>,
) {
  const port = await freePort();
  const server = startNode(args, { PORT: String(port), ...environment }, project);
  await waitUntilReady(server, `http://127.0.0.1:${port}/readyz`);
  await look(createClient(`http://localhost:${port}`)).finally(() => server.stop());
  return server.stdout();
}

const serve = (project: string) => [realpathSync(join(project, 'node_modules/.bin/millwright')), 'serve'];

async function expectTheDemo(client: Client) {
  const { status, text } = await client.send('/en/products/wire-processing/cut-and-strip/cs-200');
  expect([status, headingOf(text)]).toEqual([200, 'CS 200']);
  expect((await client.send(/(?:src|href)="(\/assets\/[^"]+\.js)"/.exec(text)![1]!)).status).toBe(200);
}

const fromGit = newFolder({ 'package.json': '{ "type": "module" }' });

beforeAll(() => {
  const commit = run(ROOT, 'git', 'rev-parse', 'HEAD').trim();
  install(fromGit, `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}#${commit}`);
}, INSTALL_LIMIT_MS);

it('installed from a Git address, it serves the demo', { timeout: INSTALL_LIMIT_MS }, async () => {
  expect(readdirSync(join(fromGit, PACKAGE))).toContain('build');
  await serving(fromGit, serve(fromGit), {}, expectTheDemo);
});

/** Both ways run the same `prepare` script, so the clone takes the build that it made for the install from Git. */
function packed(): string {
  const clone = newFolder();
  run(ROOT, 'git', 'clone', '--quiet', '.', clone);
  cpSync(join(fromGit, PACKAGE, 'build'), join(clone, 'build'), { recursive: true });
  return join(clone, run(clone, 'npm', 'pack', '--silent').trim());
}

describe('installed from npm pack', { timeout: INSTALL_LIMIT_MS }, () => {
  const project = newFolder({ 'package.json': '{ "type": "module" }' });

  beforeAll(() => {
    // With the lockfile, npm need not ask the registry about each dependency again.
    cpSync(join(fromGit, 'package-lock.json'), join(project, 'package-lock.json'));
    install(project, packed());
  }, INSTALL_LIMIT_MS);

  it('serves the demo', async () => {
    await serving(project, serve(project), {}, expectTheDemo);
  });

  it("writes a starter folder that serves as it is, beside the demo's data", async () => {
    run(project, 'npx', 'millwright', 'init');
    await serving(project, serve(project), { SITE_DIR: 'site' }, async (client) => {
      expect(headingOf((await client.follow('/')).text)).toBe('Say what your machines do');
    });
  });

  it("makes the manual's site in Italian, Polish and Arabic", async () => {
    const folder = join(project, 'rossi');
    mkdirSync(folder);
    await expect(followWholeExample(folder, serve(project)[0]!)).resolves.toBeUndefined();
  });

  it('takes an adapter written against its exports and their types', async () => {
    cpSync(join(ROOT, 'tests/package/example'), project, { recursive: true });
    writeFileSync(join(project, 'manual.ts'), typeScriptIn('docs/adapters.md').join(''));
    const typeRoots = join(ROOT, 'node_modules/@types');
    run(
      project,
      process.execPath,
      join(ROOT, 'node_modules/typescript/bin/tsc'),
      'serve.ts',
      'manual.ts',
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      '--types',
      'node',
      '--typeRoots',
      typeRoots,
    );
    await serving(project, ['serve.js'], { SITE_DIR: 'site' }, async (client) => {
      expect(headingOf((await client.send('/en/products/presses/press-40')).text)).toBe('Press 40');
    });
  });

  it("runs the manual's script as it is printed", async () => {
    const log = await serving(project, ['manual.js'], { SITE_DIR: 'site' }, async (client) => {
      expect((await client.follow('/')).status).toBe(200);
    });
    expect(log).toContain('[warn] SMTP_URL is not set');
  });
});
