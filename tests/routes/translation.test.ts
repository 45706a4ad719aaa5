import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { unlockedEditor } from '../support/editor';
import type { Client } from '../support/http-client';
import { ROOT } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { MODES, startServer, type TestServer } from '../support/server';
import { sourcesIn, translated } from '../support/xliff';

const EXPORT = '/en/editor/translations/export';
const IMPORT = '/en/editor/translations/import';
const STATE = '/api/translation/state/page-company';

async function upload(client: Client, xliff: string, intent: string, address = IMPORT) {
  const form = new FormData();
  form.set('files', new File([xliff], 'back.xlf'));
  form.set('intent', intent);
  const encoded = new Response(form);
  const headers = { 'content-type': encoded.headers.get('content-type')! };
  return client.send(address, { headers, body: new Uint8Array(await encoded.arrayBuffer()) });
}

async function statesAt(client: Client, address = STATE) {
  const body = (await client.send(address)).json() as { targetLanguages: Record<string, string>[] };
  return Object.fromEntries(body.targetLanguages.map((target) => [target.language, target.translationState]));
}

describe.each(MODES)('translation in %s mode', (mode) => {
  let server: TestServer;
  let editor: Client;
  beforeAll(async () => {
    server = await startServer(mode);
    editor = await unlockedEditor(server);
  });
  afterAll(() => server.stop());

  test('needs the editor’s cookie', async () => {
    const stranger = server.client();
    const replies = [
      await stranger.send(STATE),
      await stranger.send('/api/translation/start/page-company'),
      await stranger.send('/en/editor/translations'),
      await stranger.send('/en/editor/translations', { form: { intent: 'start', page: 'page-company' } }),
      await stranger.send(EXPORT, { form: { page: 'page-company' } }),
      await upload(stranger, '', 'import'),
    ];
    expect(replies.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401, 401]);
  });

  test('refuses a link from another site, and an unknown page or step', async () => {
    const headers = { 'sec-fetch-site': 'cross-site' };
    expect((await editor.send('/api/translation/start/page-company', { headers })).status).toBe(403);
    expect((await editor.send('/api/translation/start/nothing')).status).toBe(404);
    expect((await editor.send('/api/translation/describe/page-company')).status).toBe(404);
    expect((await statesAt(editor)).de).toBe('Translated');
  });

  test('starts and resets through the API', async () => {
    const started = await editor.send('/api/translation/start/page-company');
    expect(started.headers['cache-control']).toContain('no-store');
    expect(started.json()).toEqual({
      sourceLanguage: 'en',
      targetLanguages: ['de', 'fr', 'ja'].map((language) => ({
        id: `page-company:${language}`,
        language,
        translationState: 'MarkedForTranslation',
        exportedAt: null,
        importedAt: null,
      })),
    });
    expect(await statesAt(editor, '/api/translation/reset/page-company')).toMatchObject({
      de: 'Translated',
      fr: 'MarkedForTranslation',
    });
  });

  test('takes a zip’s file through preview and import into the draft alone', async () => {
    const files = unzipSync((await editor.send(EXPORT, { form: { page: 'page-company', version: '2.0' } })).bytes);
    expect(Object.keys(files)).toEqual(['page-company.en-fr.xlf', 'page-company.en-ja.xlf']);
    const xliff = translated(Buffer.from(files['page-company.en-fr.xlf']!).toString(), (source) =>
      source === 'company' ? source : `${source} &lt;i>Zibeline`,
    ).padEnd(400_000);

    const refused = await upload(editor, xliff, 'import', `${IMPORT}?page=page-history`);
    expect([refused.status, refused.text]).toEqual([422, expect.stringContaining('for another page')]);
    expect((await upload(editor, xliff, 'preview')).text).toContain('Nothing has been saved yet');
    expect((await statesAt(editor)).fr).toBe('InProgress');

    await upload(editor, xliff, 'import');
    expect(await statesAt(editor)).toEqual({ de: 'Translated', fr: 'Translated', ja: 'InProgress' });
    expect((await editor.follow('/fr-fr/company?stage=DRAFT')).text).toContain('&lt;i&gt;Zibeline');
    expect((await server.client().follow('/fr-fr/company')).text).not.toContain('Zibeline');
  });
});

describe('on the command line', () => {
  const folder = scratchFolder();
  const site = join(folder, 'site');
  const file = join(folder, 'out.xlf');
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
    await cp(join(ROOT, 'demo'), site, { recursive: true });
    const source = join(site, 'pages/main/page-company/en.md');
    await writeFile(source, (await readFile(source, 'utf8')).replace('What we do', 'What we make'));
    await cp(join(ROOT, 'tests/routes/draft-release'), join(site, 'releases/draft-release'), { recursive: true });
    const { code, stderr } = await server.command('import', 'site', site);
    if (code !== 0) throw new Error(stderr);
  });
  afterAll(() => server.stop().then(() => removeFolder(folder)));

  test('a source that changed in the site folder goes out alone, and comes back', async () => {
    await server.command('export', 'xliff', file, '--page', 'page-company', '--language', 'de');
    const xliff = await readFile(file, 'utf8');
    expect(sourcesIn(xliff)).toEqual(['What we make']);

    await writeFile(
      file,
      translated(xliff, () => 'Was wir bauen'),
    );
    const { stdout } = await server.command('import', 'xliff', file, '--json');
    expect(JSON.parse(stdout)).toEqual({ created: 0, updated: 1, unchanged: 0, errors: [] });
  });

  test('a malformed file fails with its cause', async () => {
    await writeFile(file, '<xliff version="1.2"><file>');
    const { code, stderr } = await server.command('import', 'xliff', file, '--dry-run');
    expect([code, stderr]).toEqual([1, expect.stringContaining('not well-formed XML')]);
  });

  test('no language of a translated draft release is public, searchable or in a feed', async () => {
    await server.command('export', 'xliff', file, '--page', 'draft-release');
    await writeFile(file, translated(await readFile(file, 'utf8')));
    expect((await server.command('import', 'xliff', file)).stderr).toContain('draft-release (de): Translated');

    const visitor = server.client();
    const editor = await unlockedEditor(server);
    expect((await editor.follow('/de/media-releases/merger?stage=DRAFT')).text).toContain('Zibeline');
    for (const locale of ['en', 'de']) {
      expect((await visitor.follow(`/${locale}/media-releases/merger`)).status).toBe(404);
      for (const address of [
        `/${locale}/media-releases`,
        `/${locale}/search?q=merger`,
        `/${locale}/media-releases/feed.xml`,
      ]) {
        const { status, text } = await visitor.follow(address);
        expect([address, status, text.includes('Zibeline')]).toEqual([address, 200, false]);
      }
    }
  });
});
