import { delay, http } from 'msw';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { startSiteWithPing } from '../services/ping/beside-site';
import { newUser } from '../services/ping/tenant';
import type { Reply } from '../support/http-client';
import { ACCOUNTS, signedIn, signIn } from '../support/sign-in';

const ACCOUNT = '/en/mykomax/account';
const detailOf = ({ status, text }: Reply) => `${status} ${/<code lang="en" dir="ltr">(.*?)<\/code>/.exec(text)?.[1]}`;

let site: Awaited<ReturnType<typeof startSiteWithPing>>;
afterEach(() => {
  site.override();
  site.tenant.tokenLifetimeSeconds = 3600;
  site.tenant.tokenRequests.length = 0;
  site.tenant.authTime = undefined;
});

describe('with Ping', () => {
  beforeAll(async () => {
    site = await startSiteWithPing(() => ({ IDENTITY_SIGN_IN_LIMIT_MS: '4000', LOG_LEVEL: 'none' }));
  });
  afterAll(() => site.stop());

  const answerAt = (path: string, answer: () => Response | Promise<Response>) =>
    site.override(http.all(site.realmUrl + path, answer));

  it.each([
    [400, { error: 'invalid_grant', error_description: 'It is spent' }, '400 invalid_grant: It is spent'],
    [401, { code: 401, message: 'Access denied' }, '400 401: Access denied'],
    [502, 'Bad gateway', '503 Expected 200, received 502'],
    [200, { id_token: 'a' }, '400 Access token not found in response'],
    [200, { access_token: 'a' }, '400 Unable to exchange authorization for tokens'],
  ])("words the token endpoint's %i %j", async (status, body, shown) => {
    answerAt('/access_token', () => Response.json(body, { status }));
    expect(detailOf(await signIn(site.server.client(), ACCOUNTS.customer))).toBe(shown);
  });

  it('tries one fresh login when the user info fails, and then says so', async () => {
    answerAt('/userinfo', () => new Response(null, { status: 401 }));
    expect(detailOf(await signIn(site.server.client(), ACCOUNTS.customer))).toBe(
      '400 Failed to get user info; received 401',
    );
    expect(site.tenant.tokenRequests).toHaveLength(2);
  });

  it('gives up on a provider that does not answer, while the public site stays up', async () => {
    answerAt('/.well-known/openid-configuration', () => delay('infinite').then(() => new Response()));
    const [portal, home] = await Promise.all([site.server.client().send(ACCOUNT), site.server.client().send('/en')]);
    expect([detailOf(portal), home.status]).toEqual(['503 Authorization timed out', 200]);
  });

  it('renews once for many requests', async () => {
    const client = await signedIn(site.server, ACCOUNTS.customer);
    site.tenant.tokenLifetimeSeconds = 100;
    await client.follow('/api/session/silent');
    site.tenant.tokenLifetimeSeconds = 3600;
    site.tenant.tokenRequests.length = 0;

    const replies = await Promise.all(Array.from({ length: 10 }, () => client.send(ACCOUNT)));

    expect(replies.map(({ status }) => status)).toEqual(Array(10).fill(200));
    expect(site.tenant.tokenRequests.map((form) => form.get('grant_type'))).toEqual(['refresh_token']);
  });

  it('revokes all tokens of a login at logout, and none before', async () => {
    site.tenant.grants.clear();
    const client = await signedIn(site.server, ACCOUNTS.customer);
    await client.follow('/api/session/silent');
    expect(site.tenant.grants.size).toBe(2);
    await client.send('/en/mykomax/logout', { form: {} });
    expect(site.tenant.grants.size).toBe(0);
  });

  it('signs out while the provider is down', async () => {
    const client = await signedIn(site.server, ACCOUNTS.customer);
    const cookie = `millwright_session=${client.cookies.get('localhost')!.get('millwright_session')}`;
    answerAt('/*', () => new Response(null, { status: 503 }));

    expect((await client.send('/en/mykomax/logout')).location).toBe('/en');
    expect((await client.send('/api/session', { headers: { cookie } })).json()).toEqual({ userId: null });
  });

  it('takes a single role as a list of one', async () => {
    site.tenant.users.get('demo-new')!.claims.roles = 'kmx_int_assetdb_active';
    expect((await signIn(site.server.client(), ACCOUNTS.newcomer)).text).toContain('href="/en/mykomax/inventory"');
  });

  it('opens an empty administration to an administrator whom only the claim names', async () => {
    const user = newUser('claimed@example.org', 'Cleo', 'Marti');
    user.claims.roles = 'kmx_delegatedadmin_extern';
    site.tenant.users.set(user.id, user);
    const client = await signedIn(site.server, 'claimed@example.org');
    const { status, text } = await client.send('/en/mykomax/user-admin');
    expect([status, text.includes('You do not belong to an organization yet')]).toEqual([200, true]);
    expect(text).not.toContain(ACCOUNTS.customer);
    expect((await client.send('/en/mykomax/user-admin/demo-customer')).status).toBe(404);
  });

  it("shows IDM's policy messages, saves nothing, and keeps what was typed", async () => {
    const client = await signedIn(site.server, ACCOUNTS.other);
    const form = {
      firstName: 'Pia',
      lastName: 'Novak',
      email: ACCOUNTS.customer,
      postalCode: '1234567890123',
      language: 'de',
    };
    const { status, text } = await client.send('/de/mykomax/account', { form });

    expect([...text.matchAll(/class="field__error">(.*?)</g)].map(([, message]) => message)).toEqual([
      'Dieser Wert wird bereits verwendet.',
      'Die Eingabe ist zu lang. Die maximale Länge beträgt 12.',
    ]);
    expect([status, text]).toEqual([400, expect.stringContaining('value="Pia"')]);
    expect((await client.send(ACCOUNT)).text).not.toContain('Pia');
  });

  it('wants a new login before it resets a device or deletes the account of an older one', async () => {
    site.tenant.authTime = Math.floor(Date.now() / 1000) - 600;
    const client = await signedIn(site.server, ACCOUNTS.other);
    for (const intent of ['reset-authenticator', 'delete']) {
      expect((await client.send(ACCOUNT, { form: { intent } })).location).toContain('prompt=login');
    }
    expect(site.tenant.users.get('demo-other')!.devices).toHaveLength(2);
  });

  it('tells the hidden frame why it failed', async () => {
    const { text } = await site.server.client().follow('/api/session/silent');
    expect(decodeURIComponent(text)).toContain('The request requires some interaction that is not allowed.');
    answerAt('/*', () => new Response(null, { status: 503 }));
    expect(decodeURIComponent((await site.server.client().follow('/api/session/silent')).text)).toContain(
      'received 503',
    );
  });

  it('resets every kind of device, links to the password journey, and has no embedded screens', async () => {
    const client = await signedIn(site.server, ACCOUNTS.other);
    const { text } = await client.follow(ACCOUNT, { form: { intent: 'reset-authenticator' } });

    expect(site.tenant.users.get('demo-other')!.devices).toEqual([]);
    expect(text).toContain(
      `authIndexValue=UpdatePassword&amp;goto=${encodeURIComponent(site.server.origin + ACCOUNT)}`,
    );
    expect((await client.send('/en/sign-in/forgotten')).status).toBe(404);
  });
});

describe('with a standard provider, behind a proxy that speaks http for an https origin', () => {
  const ORIGIN = 'https://localhost';
  beforeAll(async () => {
    site = await startSiteWithPing((realmUrl) => ({
      PING_URL: undefined,
      IDENTITY_DISCOVERY_URL: `${realmUrl}/.well-known/openid-configuration`,
      PUBLIC_ORIGINS: ORIGIN,
    }));
  });
  afterAll(() => site.stop());

  it('sends the registered redirect_uri in both requests, and marks the cookie as secure', async () => {
    const client = site.server.client();
    const login = await client.follow(ORIGIN + ACCOUNT);
    const { location } = await client.send(login.url, {
      form: { email: ACCOUNTS.customer, password: 'Demo-Pass-2026' },
    });
    const { headers } = await client.send(location!);

    const sent = [new URL(login.url).searchParams, ...site.tenant.tokenRequests].map((request) =>
      request.get('redirect_uri'),
    );
    expect(sent).toEqual([`${ORIGIN}/callback`, `${ORIGIN}/callback`]);
    expect(headers['set-cookie']?.[0]).toMatch(/^millwright_session=.*; Secure/);
  });

  it('ends the session through the browser', async () => {
    const client = site.server.client();
    await signIn(client, ACCOUNTS.customer, ORIGIN + ACCOUNT);
    const { location } = await client.send(`${ORIGIN}/en/mykomax/logout`);

    expect((await client.send(location!)).location).toBe(`${ORIGIN}/`);
    expect((await client.follow(ORIGIN + ACCOUNT)).text).toContain('name="password"');
  });
});
