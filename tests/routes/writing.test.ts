import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { OpenPage } from '~/domain/editorial/drafts/open-page';
import { imageOf, type MediaItem } from '~/domain/media/media-items';
import { SVG } from '../adapters/site-folder/small-site';
import { unlockedEditor } from '../support/editor';
import { elements } from '../support/html';
import type { Client } from '../support/http-client';
import { startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';
import { STAFF } from '../support/staff';

const post = (client: Client, operation: string, json: unknown) =>
  client.send(`/en/editor/api/editing/${operation}`, { json });
const upload = (client: Client) =>
  client.send('/en/editor/api/media/upload?name=plan.svg', { method: 'POST', body: SVG });
const valueIn = <Value>(reply: { json(): unknown }) => (reply.json() as { value: Value }).value;

describe('with the embedded store', () => {
  let server: TestServer;
  let writer: Client;
  beforeAll(async () => {
    server = await startServer();
    writer = await signedIn(server, STAFF.writer);
  });
  afterAll(() => server?.stop());

  it('only named staff reach the editing screens, and a writer none that publishes', async () => {
    const statusesOf = async (client: Client) =>
      [
        await client.send('/en/editor/pages/page-company'),
        await client.send('/en/editor/api/media'),
        await upload(client),
        await post(client, 'attend', { pageId: 'page-company', language: 'en' }),
        await post(client, 'openRecord', { collection: 'navigation', key: 'main', language: 'en' }),
        await client.send('/en/editor/site/texts'),
      ].map(({ status }) => status);
    for (const outsider of [server.client(), await unlockedEditor(server), await signedIn(server, ACCOUNTS.admin)]) {
      expect(await statusesOf(outsider)).toEqual([302, 401, 401, 401, 401, 302]);
    }
    expect(await statusesOf(writer)).toEqual([200, 200, 200, 200, 403, 403]);
    expect([(await post(writer, 'save', {})).status, (await post(writer, 'constructor', {})).status]).toEqual([
      422, 404,
    ]);
  });

  it.each(['content', 'story'])(
    "a reviewer's link opens one %s draft with its picture, until it is withdrawn",
    async (kind) => {
      const pageId = valueIn<string>(
        await post(writer, 'create', { kind, siteId: 'main', language: 'en', title: '<b>Merger</b>' }),
      );
      const address = { pageId, language: 'en' };
      const image = imageOf(valueIn<MediaItem>(await upload(writer)), 'en');
      const { version: seen, copy } = valueIn<OpenPage>(await post(writer, 'attend', address));
      await post(writer, 'save', {
        ...address,
        seen,
        copy: { ...copy, blocks: [{ type: 'imageText', id: 'a', layout: 'imageLeft', body: [], links: [], image }] },
      });
      const link = valueIn<string>(await post(writer, 'share', { ...address, reviewer: 'Legal', days: 7 }));

      const reviewer = server.client();
      const page = await reviewer.send(link);
      expect([page.status, page.headers['cache-control']]).toEqual([200, 'private, no-store']);
      expect(page.text).toContain('&lt;b&gt;Merger&lt;/b&gt;</h1>');
      expect(page.text).toContain('noindex');
      const picture = elements(page.text, 'img').find(({ src }) => src?.includes('page-media'))!['src']!;
      const statuses = async (...addresses: string[]) =>
        Promise.all(addresses.map(async (one) => (await reviewer.send(one)).status));
      expect(await statuses(picture, image.url, picture.replace(pageId, 'page-outlook'))).toEqual([200, 404, 404]);

      const [{ id }] = valueIn<[{ id: string }]>(await post(writer, 'links', { pageId }));
      await post(writer, 'withdraw', { pageId, id });
      expect(await statuses(link, picture)).toEqual([404, 404]);
    },
  );

  it('a publisher rewords an interface text, and cannot overwrite one unseen', async () => {
    const publisher = await signedIn(server, STAFF.publisher);
    const reword = (text: string) =>
      publisher.send('/en/editor/site/texts.data', {
        form: { language: 'en', key: 'error.notFound.title', seen: '', text },
      });
    expect([(await reword('Lost in the works')).status, (await reword('Other')).status]).toEqual([200, 409]);
    expect((await publisher.send('/en/editor/site/texts?only=own')).text).toContain('Lost in the works');
  });

  it.each(['banner.offer', 'picker.international'])('the next page has the reworded %s', async (key) => {
    const publisher = await signedIn(server, STAFF.publisher);
    await server.client().send('/en/company');
    await publisher.send('/en/editor/site/texts.data', { form: { language: 'en', key, seen: '', text: `New ${key}` } });
    expect((await server.client().send('/en/company')).text).toContain(`New ${key}`);
  });
});

it('with Hygraph, the screens say why nothing can be changed', async ({ onTestFinished }) => {
  const server = await startServer('remote');
  onTestFinished(() => server.stop());
  const publisher = await signedIn(server, STAFF.publisher);
  for (const screen of ['pages', 'pages/page-company', 'media', 'reviews', 'site/news', 'site/navigation']) {
    const { text } = await publisher.send(`/en/editor/${screen}`);
    expect(text, screen).toMatch(/>The content comes from another system.*Open in Hygraph/s);
  }
  const refused = await post(publisher, 'bin', { pageId: 'page-company' });
  expect([refused.status, refused.json()]).toEqual([409, { ok: false, error: 'read-only' }]);

  const owner = await signedIn(server, STAFF.owner);
  const ofProducts = ['products', 'products/categories', 'products/specifications', 'products/edit/cs-200'];
  for (const screen of [...ofProducts, 'machines', 'machines/customers', 'machines/downloads', 'imports', 'enquiries'])
    expect((await owner.follow(`/en/editor/${screen}`)).text, screen).toMatch(/>Another system keeps/);
});
