import { afterAll, expect, it } from 'vitest';
import { DEMO_ACCOUNTS } from '~/composition/demo-accounts';
import type { OpenPage } from '~/domain/editorial/drafts/open-page';
import { imageOf, type MediaItem } from '~/domain/media/media-items';
import { SVG } from '../adapters/site-folder/small-site';
import type { Client } from '../support/http-client';
import { startServer } from '../support/server';
import { signedIn } from '../support/sign-in';
import { STAFF } from '../support/staff';

const server = await startServer();
afterAll(() => server.stop());
const [owner, colleague] = await Promise.all([signedIn(server, STAFF.owner), signedIn(server, STAFF.publisher)]);

const post = (client: Client, operation: string, json: object) =>
  client.send(`/en/editor/api/editing/${operation}`, { json });
const valueOf = async <Value>(reply: ReturnType<Client['send']>) => ((await reply).json() as { value: Value }).value;
const upload = (client: Client, name: string, body: string) =>
  valueOf<MediaItem>(client.send(`/en/editor/api/media/upload?name=${name}`, { method: 'POST', body }));

/** A draft whose title, picture and download all hold the word. */
async function draft(client: Client, siteId: string, word: string) {
  const pageId = await valueOf<string>(
    post(client, 'create', { kind: 'content', siteId, language: 'en', title: word }),
  );
  const address = { pageId, language: 'en' };
  const image = imageOf(await upload(client, `${word}.svg`, SVG.replace('/>', ` id="${word}"/>`)), 'en');
  const { url } = await upload(client, `${word}.pdf`, `%PDF-1.7 ${word}`);
  const file = await valueOf<string>(post(client, 'offerMedium', { url, language: 'en' }));
  const { version: seen, copy } = await valueOf<OpenPage>(post(client, 'attend', address));
  const links = [
    { kind: 'page', pageId: 'page-company' },
    { kind: 'path', path: `/file/${file}`, text: 'Paper' },
  ];
  const blocks = [{ type: 'imageText', id: 'a', layout: 'imageLeft', body: [], links, image }];
  await post(client, 'save', { ...address, seen, copy: { ...copy, blocks } });
  await post(client, 'share', { ...address, reviewer: word, days: 7 });
  return { address, file, url: image.url };
}

async function keep(collection: string, key: string, values: object) {
  const address = { collection, key, language: 'en' };
  const { version: seen, copy } = await valueOf<{ version: string; copy: object }>(post(owner, 'openRecord', address));
  return (await valueOf<{ key: string }>(post(owner, 'saveRecord', { ...address, seen, copy: { ...copy, ...values } })))
    .key;
}

it("someone limited to a site reads that site's drafts, and by no way another's", async () => {
  const { address, file, url } = await draft(owner, 'main', 'Merger');
  const own = await draft(colleague, 'productronica', 'Booth');
  const { pageId } = address;
  const open = (path: string) => () => colleague.send(path);
  const call = (operation: string, json: object) => () => post(colleague, operation, json);
  const query =
    (operationName: string, variables = {}) =>
    () =>
      colleague.send('/api/draft-proxy', { json: { operationName, variables } });
  const picture = async (path: string) =>
    /\/api\/page-media[^"]+/.exec((await colleague.send(path)).text)![0].replaceAll('&amp;', '&');
  await colleague.send('/en/editor/pages');
  const ways = {
    preview: open('/en/merger?stage=DRAFT'),
    picture: open(await picture('/en/merger?stage=DRAFT')),
    download: open(`/file/${file}`),
    editor: open(`/en/editor/pages/${pageId}`),
    tree: open('/en/editor/pages?site=main&text=mer'),
    workspace: open('/en/editor?site=main&stage=DRAFT'),
    library: open('/en/editor/api/media?text=mer'),
    files: open('/en/editor/site/file?text=mer'),
    attend: call('attend', address),
    links: call('links', { pageId }),
    uses: call('uses', { pageId: 'page-company' }),
    pagePicker: call('find', { source: 'page', text: 'mer' }),
    filePicker: call('find', { source: 'file', text: 'mer' }),
    named: call('named', { source: 'page', values: [pageId] }),
    namedFile: call('named', { source: 'file', values: [file] }),
    pages: query('pagesQuery'),
    page: query('pageByIdQuery', { id: pageId }),
  };
  async function revealing() {
    const texts = await Promise.all(Object.values(ways).map(async (way) => (await way()).text));
    return Object.keys(ways).filter((_name, index) => texts[index].includes('Merger'));
  }
  expect(await revealing()).toEqual(Object.keys(ways));

  const {
    subject: id,
    email,
    firstName,
    lastName,
  } = DEMO_ACCOUNTS.find((account) => account.email === STAFF.publisher)!;
  const rights = { role: 'publisher', siteIds: 'productronica', language: 'en' };
  await owner.send('/en/editor/staff.data', {
    form: { intent: 'change', id, version: '1', name: `${firstName} ${lastName}`, email, ...rights },
  });
  expect(await revealing()).toEqual([]);
  expect((await colleague.send('/en/editor/site')).text).not.toContain('href="/en/editor/site/news"');
  expect((await owner.send('/en/editor/site')).text).toContain('href="/en/editor/site/news"');
  expect((await post(colleague, 'versions', address)).status).toBe(403);
  expect((await colleague.send('/en/editor/translations')).status).toBe(403);
  expect(await valueOf(post(colleague, 'medium', { url }))).toMatchObject({ pages: [], isUsed: true });

  const preview = '/en/productronica/booth?stage=DRAFT';
  for (const path of [
    preview,
    await picture(preview),
    `/file/${own.file}`,
    '/en/editor?stage=DRAFT',
    '/en/editor/api/media',
  ])
    expect((await colleague.send(path)).text, path).toContain('Booth');
  expect(await valueOf(post(colleague, 'named', { source: 'page', values: ['page-company'] }))).toHaveLength(1);
  expect((await valueOf<{ total: number }>(colleague.send('/en/editor/api/media'))).total).toBeGreaterThan(2);
});

it("an author's and a category's old addresses lead to the newest, also after going back to one", async () => {
  const visitor = server.client();
  const whereTo = (...paths: string[]) => Promise.all(paths.map(async (path) => (await visitor.send(path)).location));
  const author = await keep('storyContact', '', { name: 'Ada' });
  for (const slug of ['king', 'lovelace', 'king']) await keep('storyContact', author, { slug });
  const [ada, king, lovelace] = ['ada', 'king', 'lovelace'].map((slug) => `/de/stories/contacts/${slug}`);
  expect(await whereTo(ada, lovelace, king)).toEqual([king, king, undefined]);

  await keep('storyCategory', await keep('storyCategory', '', { name: 'Shows' }), { slug: 'expos' });
  expect(await whereTo('/de/stories?category=shows', '/de/stories?category=expos')).toEqual([
    '/de/stories?category=expos',
    undefined,
  ]);
});
