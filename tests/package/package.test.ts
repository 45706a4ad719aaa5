import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { headingOf } from '../support/html';
import { createClient, type Client } from '../support/http-client';
import { typeScriptIn } from '../support/manual';
import { freePort, ROOT, startNode, waitUntilReady, type Environment } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { followWholeExample } from './whole-example';

const INSTALL_LIMIT_MS = 600_000;
const folders: string[] = [];
afterAll(() => folders.forEach(removeFolder), INSTALL_LIMIT_MS);

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function projectWith(source: string): string {
  const project = scratchFolder({ 'package.json': '{ "type": "module" }' });
  folders.push(project);
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  return project;
}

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

describe('installed from npm pack', { timeout: INSTALL_LIMIT_MS }, () => {
  let project: string;

  it('serves the demo', async () => {
    // Packing builds anew, so it works on a clone and leaves this checkout's build to the other tests.
    const clone = scratchFolder();
    folders.push(clone);
    run(ROOT, 'git', 'clone', '--quiet', '.', clone);
    symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'));
    run(clone, 'npm', 'pack');
    project = projectWith(
      join(
        clone,
        readdirSync(clone).find((name) => name.endsWith('.tgz'))!,
      ),
    );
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

it('installed from a Git address, it serves the demo', { timeout: INSTALL_LIMIT_MS }, async () => {
  const project = projectWith(
    `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
  );
  expect(readdirSync(join(project, 'node_modules/millwright'))).toContain('build');
  await serving(project, serve(project), {}, expectTheDemo);
});
