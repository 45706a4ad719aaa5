import { afterAll, describe, expect, it } from 'vitest';
import type { Client } from '../support/http-client';
import { mailTo } from '../support/mailbox';
import { startMillwright } from '../support/processes';
import { startServer } from '../support/server';
import { ACCOUNTS, signedIn, signIn } from '../support/sign-in';

const server = await startServer();
afterAll(() => server.stop());
const admin = await signedIn(server, ACCOUNTS.admin);
const employee = await signedIn(server, ACCOUNTS.employee);
const newcomer = await signedIn(server, ACCOUNTS.newcomer);

const ADMIN = '/en/mykomax/user-admin';
const PASSWORD = 'four unrelated words here';
const invitation = {
  firstName: 'Ida',
  lastName: 'Roth',
  language: 'en',
  organizationId: 'org-alpenkabel',
  role: 'member',
};

/** Posts as the screens' dialogs do. */
const post = (client: Client, path: string, form: Record<string, string>) => client.send(`${path}.data`, { form });
const emailsIn = (html: string) => [...html.matchAll(/user-admin__note">([^<]+@[^<]+)</g)].map(([, email]) => email);

describe('the list', () => {
  it('shows an external administrator their own organization, and an internal one everybody', async () => {
    const own = emailsIn((await admin.send(ADMIN)).text);
    expect(own).toContain(ACCOUNTS.customer);
    expect(own.filter((email) => !email!.endsWith('@example.com'))).toEqual([]);
    expect(emailsIn((await employee.send(ADMIN)).text)).toEqual(expect.arrayContaining(Object.values(ACCOUNTS)));
    expect(emailsIn((await admin.send(`${ADMIN}?organizationId=org-nordwire`)).text)).toEqual([]);
  });

  it('searches, and ignores a filter that is spelled wrongly', async () => {
    const { text } = await admin.send(`${ADMIN}?text=MULLER&role=king&status=%00&sort=1&page=-3`);
    expect(emailsIn(text)).toEqual(['celine.mueller@example.com']);
  });
});

describe('the server', () => {
  it.each(['', '/demo-new', '/organizations', '/audit', '/audit/download'])(
    'refuses %s to a user who is no administrator',
    async (path) => {
      expect((await newcomer.send(ADMIN + path)).status).toBe(403);
      expect((await server.client().send(ADMIN + path)).status).toBe(302);
    },
  );

  it("answers alike for another organization's user and for none", async () => {
    for (const id of ['demo-other', 'nobody']) {
      const { status, text } = await admin.send(`${ADMIN}/${id}`);
      expect([status, text.includes('you do not have permission to see them'), text.includes(ACCOUNTS.other)]).toEqual([
        404,
        true,
        false,
      ]);
    }
  });

  const target = { version: '1', organizationId: 'org-alpenkabel' };
  it.each([
    ['/demo-other', { version: '1', intent: 'delete' }, 404, 'The user could not be deleted.'],
    [
      '/demo-caduff',
      { ...target, intent: 'grant', application: 'masterData' },
      403,
      'not enabled for the organization',
    ],
    ['/demo-caduff', { ...target, intent: 'setStanding', standing: 'employee' }, 403, 'You do not have permission'],
    [
      '/demo-caduff',
      { ...target, intent: 'accept', application: 'ticketing' },
      409,
      'The request could not be accepted.',
    ],
    [
      '/demo-caduff',
      { ...target, version: '7', intent: 'withdraw', application: 'ticketing' },
      409,
      'Someone else changed',
    ],
    ['/demo-caduff', { ...target, intent: 'explode' }, 422, 'intent'],
    ['/demo-admin', { ...target, intent: 'removeOrganization' }, 409, 'needs an administrator'],
    ['/organizations', { name: 'Mine', city: '', country: '', subRegion: '' }, 403, 'could not be saved'],
    ['', { ...invitation, email: 'ida@example.com', organizationId: 'org-nordwire' }, 403, 'while inviting Ida Roth'],
    ['', { ...invitation, email: 'ida' }, 422, 'errors.email'],
    [
      '',
      { ...invitation, email: 'ida', organizationId: '', 'application-ticketing': 'on' },
      422,
      'organizationForApplications',
    ],
    ['', { ...invitation, email: 'ida@example.com', lastName: 'x'.repeat(101) }, 422, 'tooLong'],
    ['', { ...invitation, email: '  Customer@EXAMPLE.com ' }, 409, '/user-admin/demo-customer'],
    ['', { ...invitation, email: ACCOUNTS.other }, 409, 'Invite into the organization'],
    ['', { ...invitation, email: ACCOUNTS.employee, evenIfKnown: 'true' }, 403, 'can change its employees'],
  ])("refuses an external administrator's post to %s with %j", async (path, form, status, words) => {
    const reply = await post(admin, ADMIN + path, form);
    expect(reply.text).toContain(words);
    expect(reply.status).toBe(status);
  });
});

describe('a request from a tile', () => {
  const request = (application: string, organizationId = 'org-nordwire') =>
    newcomer.send('/en/mykomax.data?index', { form: { application, organizationId } });

  it("reaches the organization's administrator, or the maker if only they can grant it", async () => {
    expect((await request('ticketing')).status).toBe(200);
    expect((await request('ticketing')).status).toBe(200);
    expect((await mailTo(server, 'aino.lehtonen@example.org')).subject).toBe(
      'Tomas Horak requests access: Service tickets',
    );
    await request('masterData');
    expect((await mailTo(server, ACCOUNTS.employee)).subject).toBe('Tomas Horak requests access: Master Data');
  });

  it('is refused for another organization, and for what cannot be requested', async () => {
    for (const reply of [
      await request('wireFlow', 'org-alpenkabel'),
      await request('delegatedAdmin'),
      await request('directService'),
    ]) {
      expect(reply.status).toBe(409);
    }
  });
});

describe('an invitation', () => {
  it('goes to an address in any script, which signs in however a browser spells it', async () => {
    await post(admin, ADMIN, { ...invitation, email: 'Jürgen@xn--mller-kva.example' });
    const { link } = await mailTo(server, 'jürgen@müller.example');
    await server.client().follow(link!, { form: { firstName: 'Jürgen', lastName: 'Roth', password: PASSWORD } });
    const client = await signedIn(server, 'jürgen＠müller.example', PASSWORD);
    expect((await client.send('/en/mykomax')).text).toContain('Welcome, Jürgen');
  });

  it('keeps names as text, ends signed in, and says so when its link is used again', async () => {
    const email = '-2+3@example.com';
    await post(admin, ADMIN, {
      ...invitation,
      email,
      firstName: '<b>{{company}}\r\nBcc: x',
      lastName: '$t(common.save)',
    });
    const { text } = await mailTo(server, email);
    expect(text).toContain('Hello <b>{{company}} Bcc: x $t(common.save)');
    const link = /http\S+/.exec(text)![0];

    const invitee = server.client();
    const weak = await invitee.send(link, { form: { firstName: 'Ida', lastName: 'Roth', password: 'short' } });
    expect(weak.text).toContain('This is too short');
    const landing = await invitee.follow(link, { form: { firstName: 'Ida', lastName: 'Roth', password: PASSWORD } });
    expect([landing.url, landing.text.includes('Welcome, Ida')]).toEqual([`${server.origin}/en/mykomax`, true]);

    const again = await server.client().send(link);
    expect([again.status, again.text.includes('already been used')]).toEqual([410, true]);
    expect((await server.client().send(`${link}x`)).status).toBe(404);

    const { text: csv } = await admin.send(`${ADMIN}/audit/download`);
    expect(csv).toMatch(/,"?'-2\+3@example.com"?,Invited: Member,Alpenkabel AG,admin@example.com/);
    expect(csv).not.toContain('Nordwire');
  });
});

describe('withdrawn access', () => {
  it("is refused at the open session's next request", async () => {
    const page = `http://brands.localhost:${server.port}/en/veldara`;
    const access = { organizationId: 'org-nordwire', application: 'brandPortal' };
    await post(employee, `${ADMIN}/demo-other`, { ...access, intent: 'grant', version: '1' });
    const partner = server.client();
    expect(await signIn(partner, ACCOUNTS.other, page)).toMatchObject({ status: 200, url: page });
    await post(employee, `${ADMIN}/demo-other`, { ...access, intent: 'withdraw', version: '2' });
    expect((await partner.send(page)).status).toBe(403);
  });
});

describe('organizations', () => {
  it('are created by an internal administrator, once for each name', async () => {
    const form = { name: 'Kabelwerk Ost', city: 'Graz', country: 'AT', subRegion: '', 'application-ticketing': 'on' };
    expect((await post(employee, `${ADMIN}/organizations`, form)).status).toBe(200);
    expect((await post(employee, `${ADMIN}/organizations`, { ...form, name: ' kabelwerk  OST' })).text).toContain(
      'nameTaken',
    );
    expect((await employee.send(`${ADMIN}/organizations`)).text).toMatch(/Kabelwerk Ost.*Graz.*Austria/);
  });
});

describe('millwright user add', () => {
  async function addUser(email: string, input: string) {
    const args = ['user', 'add', '--email', email, '--first-name', 'Ada', '--last-name', 'Frei'];
    const command = startMillwright(args, server.environment);
    command.child.stdin!.end(input);
    return { code: await command.exited, output: command.stdout() + command.stderr() };
  }

  it('makes an internal administrator who can sign in at once', async () => {
    expect(await addUser(' Ada@Example.net', `${PASSWORD}\n`)).toEqual({
      code: 0,
      output: expect.stringMatching(
        /^Added ada@example\.net as an internal administrator\.\nSITE_DIR is not set, .*\n$/,
      ),
    });
    const ada = await signedIn(server, 'ada@example.net', PASSWORD);
    expect(emailsIn((await ada.send(ADMIN)).text)).toContain(ACCOUNTS.other);
  });

  it.each([
    ['nobody', PASSWORD, 'valid email address'],
    ['bo@example.net', 'short', 'too short'],
    ['bo@example.net', '', 'No password was given'],
  ])('refuses %s with the password "%s"', async (email, password, words) => {
    expect(await addUser(email, password)).toEqual({ code: 1, output: expect.stringContaining(words) });
  });
});
