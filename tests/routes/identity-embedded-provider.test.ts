import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOTP } from 'otpauth';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { DEMO_PASSWORD } from '~/composition/demo-accounts';
import { createIdTokenVerifier } from '../services/information/id-token-verifier';
import { createClient } from '../support/http-client';
import { mailsTo, mailTo } from '../support/mailbox';
import { OWN_MACHINE } from '../support/portal-fixtures';
import { startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn, signIn } from '../support/sign-in';

const ACCOUNT = '/en/mykomax/account';
const REALM = '/am/oauth2/realms/root/realms/alpha';
const NEW_PASSWORD = 'copper strand ferrule';

let server: TestServer;
beforeAll(async () => {
  // Every request finds its tokens due, so all of these tests renew them as they go.
  server = await startServer('embedded', { IDENTITY_TOKEN_LIFETIME_MS: '120000' });
});
afterAll(() => server.stop());

const linkIn = async (address: string, part: string) =>
  /http\S+/.exec((await mailTo(server, address, ({ text }) => text.includes(part))).text)![0];

it("publishes Ping's paths at the public origin, whatever host is asked", async () => {
  const base = server.origin + REALM;
  const reply = await createClient(`http://elsewhere.localhost:${server.port}`).send(
    `${REALM}/.well-known/openid-configuration`,
  );

  expect(reply.json()).toMatchObject({
    issuer: base,
    authorization_endpoint: `${base}/authorize`,
    token_endpoint: `${base}/access_token`,
    userinfo_endpoint: `${base}/userinfo`,
    revocation_endpoint: `${base}/token/revoke`,
    end_session_endpoint: `${base}/connect/endSession`,
  });
});

it('refuses a callback that is not registered, and tokens that it did not make', async () => {
  const { location } = await server.client().send(ACCOUNT);
  const page = await server.client().follow(location!.replace('%2Fcallback', '%2Felsewhere'));
  const verifier = createIdTokenVerifier({
    discoveryUrl: `${server.origin}${REALM}/.well-known/openid-configuration`,
    clientId: 'kmx_uapp_login',
  });

  expect([page.status, page.text]).toEqual([400, expect.stringContaining('invalid_redirect_uri')]);
  expect((await server.client().send(`${REALM}/connect/endSession?id_token_hint=a.b.c`)).status).toBe(400);
  expect(await verifier.subjectOf('a.b.c')).toBeUndefined();
});

it('leads a visitor on an unknown host to the main origin, signed in', async () => {
  const page = await signIn(server.client(), ACCOUNTS.customer, `http://unknown.localhost:${server.port}${ACCOUNT}`);
  expect([page.status, page.url]).toEqual([200, server.origin + ACCOUNT]);
});

it('keeps a session through requests that all find its tokens due', async () => {
  const client = await signedIn(server, ACCOUNTS.customer);
  const replies = await Promise.all(Array.from({ length: 8 }, () => client.send(ACCOUNT)));
  expect([...replies, await client.send(ACCOUNT)].map(({ status }) => status)).toEqual(Array(9).fill(200));
});

it('stores no session id, token or password readably', async () => {
  const sessionId = (await signedIn(server, ACCOUNTS.customer)).cookies.get('localhost')!.get('millwright_session')!;
  const folder = server.environment.DATA_DIR!;
  const files = readdirSync(folder).filter((name) => name.startsWith('millwright.db'));
  const stored = files.map((name) => readFileSync(join(folder, name), 'latin1')).join('');

  expect(stored).toContain(ACCOUNTS.customer);
  expect([sessionId, DEMO_PASSWORD, 'eyJhbGciOiJSUzI1Ni'].filter((secret) => stored.includes(secret))).toEqual([]);
});

it('does not let another browser log in to a request', async () => {
  const { url } = await server.client().follow(ACCOUNT);
  const reply = await server.client().send(url, { form: { email: ACCOUNTS.customer, password: DEMO_PASSWORD } });
  expect([reply.status, reply.text]).toEqual([400, expect.stringContaining('<h1>This sign-in has expired</h1>')]);
});

it('answers alike for a wrong password and an unknown account, and stops after ten failures', async () => {
  const client = server.client();
  const { url } = await client.follow(ACCOUNT);
  const guess = async (email: string) => {
    const { status, text } = await client.send(url, { form: { email, password: 'a wrong guess' } });
    return `${status} ${/role="alert".*?<strong>(.*?)</.exec(text)?.[1]}`;
  };
  const wrong = await guess(ACCOUNTS.customer);
  const guesses = await Promise.all(Array.from({ length: 11 }, () => guess('nobody@example.com')));

  expect(wrong).toBe('400 The email address or the password is not correct.');
  expect(guesses.toSorted()).toEqual([...Array(10).fill(wrong), expect.stringMatching(/^429 Too many/)]);
});

it('resets a forgotten password by a link that works once, and ends the other sessions', async () => {
  const [client, earlier] = [server.client(), await signedIn(server, ACCOUNTS.newcomer)];
  const ask = (email: string) => client.send('/en/sign-in/forgotten', { form: { email } });
  for (const email of ['nobody@example.org', ' NEW@example.org '])
    expect((await ask(email)).text).toContain('<h1>Check your inbox');
  const link = await linkIn(ACCOUNTS.newcomer, '/sign-in/reset/');

  expect((await client.send(link, { form: { newPassword: 'short' } })).text).toContain('The minimum length is 12.');
  await client.follow(link, { form: { newPassword: NEW_PASSWORD } });

  const statuses = [await client.send(ACCOUNT), await earlier.send(ACCOUNT), await client.send(link)].map(
    ({ status }) => status,
  );
  expect(statuses).toEqual([200, 302, 410]);
  expect((await earlier.follow(ACCOUNT)).url).toContain('/sign-in/login/');
  expect((await signIn(server.client(), ACCOUNTS.newcomer, ACCOUNT, NEW_PASSWORD)).url).toBe(server.origin + ACCOUNT);
  expect(await mailsTo(server, 'nobody@example.org')).toEqual([]);
});

it('admits more right passwords at once than it allows wrong ones', async () => {
  const clients = Array.from({ length: 12 }, () => server.client());
  const screens = await Promise.all(clients.map((client) => client.follow(ACCOUNT)));
  // Set above, so it is hashed at full cost and the attempts overlap.
  const form = { email: ACCOUNTS.newcomer, password: NEW_PASSWORD };
  const replies = await Promise.all(clients.map((client, index) => client.send(screens[index]!.url, { form })));

  expect(replies.map(({ status }) => status)).toEqual(Array(12).fill(302));
});

it('mails an employee whom to ask, and no reset link', async () => {
  await server.client().send('/en/sign-in/forgotten', { form: { email: ACCOUNTS.employee } });
  const { text } = await mailTo(server, ACCOUNTS.employee);

  expect(text).toContain('managed by Veldara');
  expect(text).not.toContain('/sign-in/reset/');
});

it('changes a password for whoever knows the current one, but not for an employee', async () => {
  const [client, employee] = [await signedIn(server, ACCOUNTS.admin), await signedIn(server, ACCOUNTS.employee)];
  const change = (password: string, by = client) =>
    by.follow('/en/sign-in/password', { form: { password, newPassword: NEW_PASSWORD } });

  expect((await change(DEMO_PASSWORD, employee)).status).toBe(403);
  expect((await change('not this one')).status).toBe(400);
  expect((await change(DEMO_PASSWORD)).url).toBe(`${server.origin}${ACCOUNT}?done=password`);
  expect((await signIn(server.client(), ACCOUNTS.admin)).status).toBe(400);
  expect((await mailTo(server, ACCOUNTS.admin)).subject).toBe('Your myVeldara password has been changed');
});

it('changes an email only with the password and a confirmation from the new mailbox', async () => {
  const client = await signedIn(server, ACCOUNTS.other);
  const form = { firstName: 'Petra', lastName: 'Novak', email: 'moved@example.org', language: 'en' };

  expect(await client.send(ACCOUNT, { form })).toMatchObject({
    status: 400,
    text: expect.stringContaining('>Please enter a password<'),
  });
  await client.send(ACCOUNT, { form: { ...form, password: DEMO_PASSWORD } });
  const link = await linkIn(form.email, '/sign-in/email/');
  await client.send(link);
  expect((await signIn(server.client(), form.email)).status).toBe(400);

  await client.send(link, { form: {} });
  expect((await signIn(server.client(), form.email)).text).toContain(`value="${form.email}"`);
  expect((await mailTo(server, ACCOUNTS.other)).text).toContain(`now uses the address ${form.email}`);
});

it('asks for a code once an authenticator is enrolled, even after a reset link, until the device is reset', async () => {
  const client = await signedIn(server, ACCOUNTS.employee);
  const secret = /<code>([A-Z2-7]{32})</.exec((await client.send('/en/sign-in/authenticator')).text)![1];
  const code = new TOTP({ secret }).generate();
  const enrol = (typed: string) =>
    client.send('/en/sign-in/authenticator', { form: { code: typed, password: DEMO_PASSWORD } });
  expect([(await enrol('12')).status, (await enrol(code)).status]).toEqual([400, 302]);

  async function signInWith(typed: string): Promise<number> {
    const visitor = server.client();
    const { url, text } = await signIn(visitor, ACCOUNTS.employee);
    const ticket = /name="ticket" value="([^"]+)"/.exec(text)![1]!;
    return (await visitor.follow(url, { form: { ticket, code: typed } })).status;
  }
  expect([await signInWith('abcdef'), await signInWith(code.replace(/.../, '$& ')), await signInWith(code)]).toEqual([
    400, 200, 400,
  ]);

  const withLink = server.client();
  const { stdout } = await server.command('account', 'reset-password', ACCOUNTS.employee.toUpperCase());
  const link = /http\S+/.exec(stdout)![0];
  expect(await withLink.follow(link, { form: { newPassword: DEMO_PASSWORD } })).toMatchObject({
    url: expect.stringContaining('/sign-in/login/'),
    text: expect.stringContaining('Your password has been changed.'),
  });

  expect((await server.command('account', 'reset-device', ACCOUNTS.employee)).code).toBe(0);
  expect((await signIn(server.client(), ACCOUNTS.employee)).url).toBe(server.origin + ACCOUNT);
  for (const state of ['on', 'off']) {
    await mailTo(server, ACCOUNTS.employee, ({ subject }) => subject.startsWith(`Two-step verification is ${state}`));
  }
});

it('neither resets a device nor deletes an account without the password', async () => {
  const client = await signedIn(server, ACCOUNTS.customer);
  for (const intent of ['reset-authenticator', 'delete']) {
    for (const password of ['', 'not this one']) {
      expect((await client.send(ACCOUNT, { form: { intent, password } })).status).toBe(400);
    }
  }
  expect((await client.send(ACCOUNT)).status).toBe(200);
});

it("mails a reset link in the profile's language, and leads from it to the page that asked for the sign-in", async () => {
  const profile = { firstName: 'Nora', lastName: 'Brandt', email: ACCOUNTS.customer, language: 'de' };
  await (await signedIn(server, ACCOUNTS.customer)).send(ACCOUNT, { form: profile });
  const [phone, wanted] = [server.client(), `/en/mykomax/tickets/newticket?machine=${OWN_MACHINE}`];
  const forgotten = /href="([^"]*forgotten[^"]*)"/.exec((await phone.follow(wanted)).text)![1]!;
  await phone.send(forgotten.replaceAll('&amp;', '&'), { form: { email: ACCOUNTS.customer } });

  const { language, link } = await mailTo(server, ACCOUNTS.customer);
  const page = await server.client().follow(link!, { form: { newPassword: NEW_PASSWORD } });
  expect([language, page.url]).toEqual(['de', server.origin + wanted]);
});
