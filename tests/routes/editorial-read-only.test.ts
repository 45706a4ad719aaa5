import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { unlockedEditor } from '../support/editor';
import { elements } from '../support/html';
import type { Client, Reply } from '../support/http-client';
import { startWithOwnContent } from '../support/own-content';
import { startServer } from '../support/server';
import { signedIn } from '../support/sign-in';
import { STAFF } from '../support/staff';

const WORKSPACE = '/en/editor?page=page-outlook&stage=DRAFT';
const TRANSLATIONS = '/en/editor/translations';
const PUBLISH = />Publish\b/;
const ANOTHER_SYSTEM = 'pages come from another system. Publish and translate them there.';

/** Without the scripts, which carry every text. */
const shown = ({ text }: Reply) => text.replaceAll(/<script.*?<\/script>/gs, '');

function editorOf(start: () => Promise<{ client(): Client; stop(): Promise<void> }>): () => Client {
  let site: Awaited<ReturnType<typeof start>>;
  let editor: Client;
  beforeAll(async () => {
    site = await start();
    editor = await unlockedEditor(site);
  });
  afterAll(() => site.stop());
  return () => editor;
}

function publishesElsewhere(editor: () => Client, reason: string): void {
  it.each([WORKSPACE, '/en/editor/schedule'])('%s says why it offers no publishing', async (address) => {
    const page = shown(await editor().send(address));
    expect(page).toContain(reason);
    expect(page).not.toMatch(PUBLISH);
  });

  it('refuses to review, publish or cancel', async () => {
    const publication = '/en/editor/publication/page-outlook';
    const replies = [
      await editor().send(`${publication}?action=publish&languages=en`),
      await editor().send(publication, { form: { action: 'publish', languages: 'en' } }),
      await editor().send('/en/editor/schedule', { form: { id: 'any' } }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([409, 409, 409]);
  });
}

describe('with the embedded store', () => {
  const editor = editorOf(() => startServer());

  it('the workspace offers publishing', async () => {
    expect(shown(await editor().send(WORKSPACE))).toMatch(PUBLISH);
  });
});

describe('with Hygraph', () => {
  const editor = editorOf(() => startServer('remote'));
  publishesElsewhere(editor, 'Pages are published, scheduled and restored in Hygraph.');
});

describe("with a maintainer's own content source", () => {
  const editor = editorOf(startWithOwnContent);
  publishesElsewhere(editor, ANOTHER_SYSTEM);

  it.each([TRANSLATIONS, `${TRANSLATIONS}/import`])('%s says why it offers no translation', async (address) => {
    const page = shown(await editor().follow(address));
    expect(page).toContain(ANOTHER_SYSTEM);
    expect(page).not.toContain(`${TRANSLATIONS}/import`);
    expect(elements(page, 'input').filter(({ type }) => type === 'file')).toEqual([]);
  });

  it('refuses to start a round of translation', async () => {
    expect((await editor().send(TRANSLATIONS, { form: { intent: 'start', page: 'page-company' } })).status).toBe(409);
  });
});

it("with a maintainer's own content source, named staff are told why and cannot change a page", async () => {
  const site = await startWithOwnContent();
  onTestFinished(() => site.stop());
  const publisher = await signedIn(site, STAFF.publisher);
  for (const path of [
    'pages',
    'pages/page-company',
    'media',
    'reviews',
    'site/news',
    'site/news/edit',
    'site/redirect',
  ]) {
    const page = shown(await publisher.send(`/en/editor/${path}`));
    expect([path, page.includes(ANOTHER_SYSTEM)]).toEqual([path, true]);
  }
  for (const path of ['start', 'site', 'site/form', 'products', 'imports'])
    expect([path, (await publisher.send(`/en/editor/${path}`)).status]).toEqual([path, 200]);
  expect((await publisher.send('/en/editor/api/editing/bin', { json: { pageId: 'page-outlook' } })).status).toBe(409);
});
