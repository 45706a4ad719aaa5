import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DEMO_PASSWORD } from '~/composition/demo-accounts';
import type { Client } from '../support/http-client';
import { mailTo } from '../support/mailbox';
import { MODES, startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn, signIn } from '../support/sign-in';

const ACCOUNT = '/en/mykomax/account';
const isSignedIn = async (client: Client, origin = '') =>
  (await client.send(`${origin}/api/session`)).text !== '{"userId":null}';

describe.each(MODES)('signing in, %s', (mode) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer(mode);
  });
  afterAll(() => server.stop());

  /** Logs in at the provider and stops at the address that it sends the browser back to. */
  async function callbackOf(client: Client): Promise<string> {
    const screen = await client.follow(ACCOUNT);
    let reply = await client.send(screen.url, { form: { email: ACCOUNTS.customer, password: DEMO_PASSWORD } });
    while (!reply.location?.includes('/callback?')) reply = await client.send(reply.location!);
    return reply.location;
  }

  it.each(['/en/mykomax', '/en/MyKomax/Account', '/de/mykomax/no/such/page'])(
    'asks for a login at %s',
    async (address) => {
      const { status, location, headers } = await server.client().send(address);
      const { pathname, searchParams } = new URL(location!);

      expect([status, headers['cache-control']]).toEqual([302, 'private, no-store']);
      expect(pathname).toMatch(/\/am\/oauth2\/realms\/root\/realms\/alpha\/authorize$/);
      expect(Object.fromEntries(searchParams)).toMatchObject({
        client_id: 'kmx_uapp_login',
        redirect_uri: `${server.origin}/callback`,
        response_type: 'code',
        scope: 'openid profile email fr:idm:*',
        state: expect.stringMatching(/^[\w-]{22}$/),
        code_challenge_method: 'S256',
      });
    },
  );

  it('has no customer area on another site', async () => {
    expect((await server.client().send(`http://events.localhost:${server.port}/en/mykomax`)).status).toBe(404);
  });

  it('returns to the address that asked, in its language and with its query', async () => {
    const page = await signIn(server.client(), ` ${ACCOUNTS.customer.toUpperCase()}`, '/de/mykomax/account?from=mail');

    expect([page.status, page.url]).toEqual([200, `${server.origin}/de/mykomax/account?from=mail`]);
    expect(page.text).toContain('<h1>Kontoeinstellungen</h1>');
  });

  it('keeps every token out of the browser', async () => {
    const client = server.client();
    const { headers } = await client.send(await callbackOf(client));
    const page = await client.send(ACCOUNT);

    expect(headers['set-cookie']).toContainEqual(
      expect.stringMatching(/^millwright_session=[\w-]{43};.*HttpOnly; SameSite=Lax$/),
    );
    expect(page.text).toContain(ACCOUNTS.customer);
    expect(page.text + JSON.stringify(headers)).not.toMatch(/eyJ[\w-]+\.[\w-]+\./);
  });

  it('lets several tabs sign in at once', async () => {
    const client = await signedIn(server, ACCOUNTS.customer);
    client.cookies.get('localhost')!.delete('millwright_session');
    const tabs = await Promise.all([1, 2, 3, 4].map((tab) => client.follow(`${ACCOUNT}?tab=${tab}`)));

    expect(tabs.map(({ status, url }) => `${status} ${new URL(url).search}`)).toEqual(
      [1, 2, 3, 4].map((tab) => `200 ?tab=${tab}`),
    );
  });

  it('takes the callback at its localized address too', async () => {
    const client = server.client();
    expect((await client.send((await callbackOf(client)).replace('/callback', '/de/callback'))).location).toBe(ACCOUNT);
  });

  it('takes a callback once, and only from the browser that asked', async () => {
    const [owner, stranger] = [server.client(), server.client()];
    const callback = await callbackOf(owner);

    expect((await stranger.send(callback)).text).toContain('State mismatch');
    expect(await isSignedIn(stranger)).toBe(false);
    expect((await owner.send(callback)).location).toBe(ACCOUNT);
    expect((await owner.send(callback)).status).toBe(400);
  });

  it.each([
    ['', 'missing params'],
    [
      '?state=a&error=access_denied&error_description=<b>No</b>',
      'missing params: access_denied: &lt;b&gt;No&lt;/b&gt;',
    ],
    ['?state=a&code=1&code=2', 'Failed to acquire authorization code'],
    ['?state=a&code=1', 'State mismatch'],
  ])('shows the identity error page for /callback%s', async (query, detail) => {
    const { status, text } = await server.client().send(`/callback${query.replaceAll(/[<>]/g, encodeURIComponent)}`);
    expect([status, /<code lang="en" dir="ltr">(.*?)<\/code>/.exec(text)?.[1]]).toEqual([400, detail]);
  });

  it('signs in silently only while the provider still knows the browser', async () => {
    const [known, unknown] = [await signedIn(server, ACCOUNTS.customer), server.client()];
    known.cookies.get('localhost')!.delete('millwright_session');
    const ends = await Promise.all([known, unknown].map((client) => client.follow('/api/session/silent')));

    expect(ends.map(({ status, url }) => [status, new URL(url).pathname])).toEqual([
      [200, '/blank-callback'],
      [200, '/blank-callback'],
    ]);
    expect([await isSignedIn(known), await isSignedIn(unknown)]).toEqual([true, false]);
  });

  it('ends the login on every host and at the provider, and spares another device', async () => {
    const brands = `http://brands.localhost:${server.port}`;
    const [client, otherDevice] = [
      await signedIn(server, ACCOUNTS.employee),
      await signedIn(server, ACCOUNTS.employee),
    ];
    await client.follow(`${brands}/api/session/silent`);
    expect(await isSignedIn(client, brands)).toBe(true);
    const copiedCookie = `millwright_session=${client.cookies.get('localhost')!.get('millwright_session')}`;

    expect((await client.send('/de/mykomax/logout')).location).toBe('/de');

    expect([await isSignedIn(client, brands), await isSignedIn(otherDevice)]).toEqual([false, true]);
    expect((await server.client().send(ACCOUNT, { headers: { cookie: copiedCookie } })).status).toBe(302);
    expect((await client.follow(ACCOUNT)).text).toContain('name="password"');
  });

  it('only offers to sign out when another site links there', async () => {
    const client = await signedIn(server, ACCOUNTS.customer);
    const { status } = await client.send('/en/mykomax/logout', { headers: { 'sec-fetch-site': 'cross-site' } });
    expect([status, await isSignedIn(client)]).toEqual([200, true]);
  });

  it.each([
    [ACCOUNTS.newcomer, ['', '/locations', '/account']],
    [ACCOUNTS.customer, ['', '/inventory', '/tickets/list', '/wire-flow', '/locations', '/account']],
  ])('offers %s the parts that their roles open', async (email, parts) => {
    const { text } = await signIn(server.client(), email);
    const tabs = /<nav class="tabs[^>]*>(.*?)<\/nav>/.exec(text)![1]!;
    expect([...tabs.matchAll(/href="\/en\/mykomax([^"]*)"/g)].map(([, part]) => part)).toEqual(parts);
  });

  it('saves a profile, and names what is missing from one', async () => {
    const client = await signedIn(server, ACCOUNTS.other);
    const form = {
      firstName: 'Žofie',
      lastName: 'Nová',
      email: ACCOUNTS.other,
      city: 'Brno',
      country: 'CZ',
      language: 'cs',
    };

    const refused = await client.send(ACCOUNT, { form: { ...form, lastName: ' ' } });
    expect([refused.status, refused.text]).toEqual([
      400,
      expect.stringMatching(/>Please enter your last name<.*value="Brno"/s),
    ]);
    expect((await client.follow(ACCOUNT, { form })).text).toMatch(
      />Žofie Nová<.*>Your profile has been saved\.<.*value="Brno"/s,
    );
  });

  it('lets an employee reset their device, and nothing else', async () => {
    const client = await signedIn(server, ACCOUNTS.employee);
    const profile = { firstName: 'A', lastName: 'B', email: ACCOUNTS.employee, language: 'en' };
    const forms = [profile, { intent: 'delete' }, { intent: 'reset-authenticator', password: DEMO_PASSWORD }];
    const replies = await Promise.all(forms.map((form) => client.send(ACCOUNT, { form })));
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 302]);
  });

  it("keeps an organization's last administrator", async () => {
    const client = await signedIn(server, ACCOUNTS.admin);
    const { status } = await client.send(ACCOUNT, { form: { intent: 'delete', password: DEMO_PASSWORD } });
    expect([status, await isSignedIn(client)]).toEqual([409, true]);
  });

  it('deletes an account and ends all of its sessions', async () => {
    const [client, otherDevice] = [
      await signedIn(server, ACCOUNTS.newcomer),
      await signedIn(server, ACCOUNTS.newcomer),
    ];
    const { text } = await client.follow(ACCOUNT, { form: { intent: 'delete', password: DEMO_PASSWORD } });

    expect(text).toContain('<h1>Your account has been deleted</h1>');
    expect([await isSignedIn(client), await isSignedIn(otherDevice)]).toEqual([false, false]);
    expect((await mailTo(server, ACCOUNTS.newcomer)).subject).toBe('Your myVeldara account has been deleted');
  });
});
