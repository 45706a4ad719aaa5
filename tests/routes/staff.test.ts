import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { unlockedEditor } from '../support/editor';
import type { Client } from '../support/http-client';
import { mailTo } from '../support/mailbox';
import { MODES, startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn, signIn } from '../support/sign-in';
import { STAFF } from '../support/staff';

const MEMBERS = '/en/editor/staff';
const DRAFT = '/en/editor/publication/page-outlook.data?action=publish&languages=en';
const statusOf = async (client: Client, address: string) => (await client.send(address)).status;

describe.each(MODES)('staff, %s', (mode) => {
  let server: TestServer;
  let owner: Client;
  beforeAll(async () => {
    server = await startServer(mode);
    owner = await signedIn(server, STAFF.owner);
  });
  afterAll(() => server?.stop());

  const post = (client: Client, form: Record<string, string>) =>
    client.send(`${MEMBERS}.data`, { form: { name: 'Some One', language: 'en', role: 'writer', ...form } });

  it.each(['pages', 'media', 'imports?page=2'])('%s leads straight to the sign-in form, and back', async (screen) => {
    const { url, status } = await signIn(server.client(), STAFF.publisher, `/en/editor/${screen}`);
    expect([status, url]).toEqual([200, `${server.origin}/en/editor/${screen}`]);
  });

  it('only an administrator sees and changes the staff', async () => {
    const others = [
      server.client(),
      await unlockedEditor(server),
      await signedIn(server, ACCOUNTS.admin),
      await signedIn(server, STAFF.publisher),
    ];
    const invitation = { intent: 'invite', email: 'someone@example.net' };
    expect(await Promise.all([...others, owner].map((client) => statusOf(client, MEMBERS)))).toEqual([
      302, 302, 302, 403, 200,
    ]);
    expect(await Promise.all(others.map(async (client) => (await post(client, invitation)).status))).toEqual([
      401, 401, 401, 403,
    ]);
    expect((await post(owner, { intent: 'remove', id: 'demo-owner' })).status).toBe(403);
  });

  it('an invitation admits only the account with its address, once, and never a customer', async () => {
    const linkFor = async (email: string) => {
      await post(owner, { intent: 'invite', email });
      return (await mailTo(server, email, ({ link }) => link?.includes('/editor/invitation') === true)).link!;
    };
    const [customer, employee] = [await signedIn(server, ACCOUNTS.customer), await signedIn(server, ACCOUNTS.employee)];
    const link = await linkFor(ACCOUNTS.employee);

    expect((await customer.send(link)).text).toContain('the invitation is for someone else');
    expect((await customer.send(await linkFor(ACCOUNTS.customer))).text).toContain('cannot open the editor area');
    expect((await employee.follow(link)).text).toContain('Some One');
    expect([await statusOf(employee, link), await statusOf(customer, '/en/editor/schedule')]).toEqual([410, 401]);
  });

  it('a writer previews drafts past the page cache, until an administrator takes the role away', async () => {
    const writer = await signedIn(server, STAFF.writer);
    await writer.send('/en/editor');
    const isPreview = async () => (await writer.send('/en?stage=DRAFT')).text.includes('"previewStage":"DRAFT"');
    await server.client().send('/en?stage=DRAFT');
    expect(await isPreview()).toBe(true);

    const change = { intent: 'change', id: 'demo-writer', email: STAFF.writer, role: 'office', version: '1' };
    expect([(await post(owner, change)).status, (await post(owner, change)).status]).toEqual([200, 409]);
    expect([await isPreview(), await statusOf(writer, '/en/editor/schedule')]).toEqual([false, 403]);
  });

  it.runIf(mode === 'embedded')('a publisher who is limited to a language publishes no other', async () => {
    const publisher = await signedIn(server, STAFF.publisher);
    const isRefused = async () => (await publisher.send(DRAFT)).text.includes('forbidden');
    expect(await isRefused()).toBe(false);
    await post(owner, {
      intent: 'change',
      id: 'demo-publisher',
      email: STAFF.publisher,
      role: 'publisher',
      languages: 'de',
      version: '1',
    });
    expect(await isRefused()).toBe(true);
  });

  it.runIf(mode === 'embedded')(
    'the command invites a first administrator, who chooses a password and is in',
    async () => {
      const { stdout } = await server.command('staff', 'add', '--email', 'First@Example.net', '--name', 'Ada First');
      const [link] = /http\S+/.exec(stdout)!;
      const ada = server.client();
      await ada.follow(link, { form: { firstName: 'Ada', lastName: 'First', password: 'A-long-Secret-2027' } });
      expect((await ada.send(MEMBERS)).text).toContain('first@example.net');
      expect((await server.command('staff', 'add', '--email', 'first@example.net', '--name', 'Ada')).code).toBe(1);
    },
  );
});
