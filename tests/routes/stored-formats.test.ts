import { createHash } from 'node:crypto';
// What a release stored must open whole in every later one. The fixtures are never edited: a new format adds a folder.
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, it } from 'vitest';
import { millwright } from '../support/commands';
import { OWN_MACHINE } from '../support/portal-fixtures';
import { ROOT, type Environment } from '../support/processes';
import { removeFolder, scratchFolder, writeFiles } from '../support/scratch';
import { startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';
import { STAFF } from '../support/staff';

describe('format 1', () => {
  const FIXTURES = join(ROOT, 'tests/fixtures/format-1');
  const SITE = { SITE_DIR: join(FIXTURES, 'site'), APP_SECRET: 'the-secret-of-the-format-1-fixtures' };
  let folder: string;
  let server: TestServer | undefined;

  afterEach(async () => {
    await server?.stop();
    removeFolder(folder);
  });

  async function expectTheWholeSite(environment: Environment) {
    server = await startServer('embedded', environment);
    const textAt = async (path: string) => (await server!.client().follow(path)).text;
    const page = await textAt('/en/old');
    for (const kept of [
      'heading',
      'image with text',
      'figure',
      'quote',
      'answer',
      'video',
      'file',
      'table',
      'story',
      'call to action',
    ]) {
      expect(page).toContain(`Kept ${kept}`);
    }
    expect(await textAt('/en/media-releases/first')).toContain('Kept release');
    expect(await textAt('/de/products/model-200')).toContain('Die Grosse.');
    expect(await textAt('/file/notes')).toBe('Kept bytes\n');
    expect(await textAt('/de/unternehmen/blocks')).not.toContain('Ein Entwurf');
  }

  it('a site folder opens', async () => {
    folder = scratchFolder();
    expect(await millwright(['check'], { ...SITE, DATA_DIR: folder })).toMatchObject({ code: 0 });
    await expectTheWholeSite({ ...SITE, DATA_DIR: folder });
  });

  it('a backup is restored', async () => {
    folder = scratchFolder({ 'site/settings.yaml': '' });
    const environment = { ...SITE, SITE_DIR: join(folder, 'site'), DATA_DIR: join(folder, 'data') };
    expect(await millwright(['restore', join(FIXTURES, 'site.backup')], environment)).toMatchObject({ code: 0 });
    await expectTheWholeSite(environment);
  });

  it('a restored page still follows the folder that it came from', async () => {
    folder = scratchFolder();
    const environment = { ...SITE, SITE_DIR: join(folder, 'site'), DATA_DIR: join(folder, 'data') };
    cpSync(SITE.SITE_DIR, environment.SITE_DIR, { recursive: true });
    await millwright(['restore', join(FIXTURES, 'site.backup')], environment);
    appendFileSync(join(environment.SITE_DIR, 'pages/main/page-privacy/en.md'), '\nOne more line.\n');
    const { stdout } = await millwright(['import', 'site', environment.SITE_DIR, '--json'], environment);
    expect(JSON.parse(stdout)).toMatchObject({ created: 0, updated: 1, errors: [] });
  });

  it('a manual is a public document, under its old address too', async () => {
    const manual = readFileSync(join(ROOT, 'demo/media/documents/cut-and-strip-manual.pdf'));
    const checksum = createHash('sha256').update(manual).digest('hex');
    const key = `media/${checksum.slice(0, 32)}`;
    folder = scratchFolder({
      'millwright.db': gunzipSync(readFileSync(join(FIXTURES, 'demo.db.gz'))),
      [`files/${key}`]: manual,
    });
    server = await startServer('embedded', { DATA_DIR: folder });
    const { text } = await server.client().send(`/m/${OWN_MACHINE}`);
    expect(text).toContain(checksum);
    for (const address of [/href="(\/m\/[^"]+-manual\.pdf)"/.exec(text)![1], `/${key}/cut-and-strip-manual.pdf`])
      expect((await server.client().send(address)).bytes.equals(manual)).toBe(true);
  });

  it("a site folder's manuals are public", async () => {
    folder = scratchFolder();
    const environment = { ...SITE, SITE_DIR: join(folder, 'site'), DATA_DIR: join(folder, 'data') };
    cpSync(SITE.SITE_DIR, environment.SITE_DIR, { recursive: true });
    writeFiles(environment.SITE_DIR, { 'machines/use.pdf': 'Use' });
    appendFileSync(join(environment.SITE_DIR, 'machines/manuals.csv'), 'Model 200,Kept manual,en,use.pdf\n');
    server = await startServer('embedded', environment);
    expect((await server.client().send('/m?model=model200&serial=1')).text).toContain('Kept manual');
  });

  it('a database opens, with its users, machines, tickets and enquiries', async () => {
    folder = scratchFolder({ 'millwright.db': gunzipSync(readFileSync(join(FIXTURES, 'demo.db.gz'))) });
    server = await startServer('embedded', { DATA_DIR: folder });
    const customer = await signedIn(server, ACCOUNTS.customer);
    expect((await customer.send('/en/mykomax/tickets/list')).text).toContain('Kept ticket');
    expect((await customer.send('/en/mykomax/inventory')).text).toContain('200-24-0187');
    const found = async (path: string) => (await customer.send(`/en/mykomax/${path}`)).text;
    expect(await found('tickets/list?text=kept+brandt')).toContain('Kept ticket');
    expect(await found('tickets/list?text=dial+loose')).toContain('/tickets/1003"');
    expect(await found('inventory?text=CS+200')).toContain('200-24-0187');
    const employee = await signedIn(server, ACCOUNTS.employee);
    expect((await employee.send('/en/mykomax/tickets/list?view=us')).text).toContain('Kept ticket');
    expect((await employee.send('/en/mykomax/tickets/1003')).text).toContain('Internal note');
    expect((await customer.send('/de/unternehmen')).status).toBe(200);
    expect((await customer.send('/en/products/wire-processing/cut-and-strip/cs-200')).status).toBe(200);
    const writer = await signedIn(server, STAFF.writer);
    expect((await writer.send('/en/editor/pages')).text).toContain('/editor/pages/page-company"');
    expect((await writer.send('/en/editor/api/media')).text).toContain('"kind":"picture"');

    await server.command('export', 'enquiries', join(folder, 'enquiries.csv'));
    expect(readFileSync(join(folder, 'enquiries.csv'), 'utf8')).toContain('Kept enquiry');
  });
});
