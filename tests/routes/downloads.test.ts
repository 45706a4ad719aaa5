import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { elements } from '../support/html';
import type { Client } from '../support/http-client';
import { ROOT } from '../support/processes';
import { MODES, startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

const PAGE = '/en/mykomax/wire-flow';
const LOCATIONS = '/en/mykomax/locations';
const CONNECTOR = 'wire-flow-connector/3.2.0/wire-flow-connector-3.2.0-windows.zip';
const CLOUD_FILE = `${PAGE}/files/${CONNECTOR}`;
const SERVER_FILE = `${PAGE}/files/wire-flow-server/5.4.1/wire-flow-server-5.4.1-linux.zip`;
const ROUTES = [LOCATIONS, PAGE, `${PAGE}.data`, CLOUD_FILE, SERVER_FILE];

const statusesFor = (client: Client) => Promise.all(ROUTES.map(async (route) => (await client.send(route)).status));
const countriesIn = (html: string) => [...html.matchAll(/country__heading"><h2>([^<]+)/g)].map(([, name]) => name);

describe.each(MODES)('in %s mode', (mode) => {
  let server: TestServer;
  const clients = new Map<string, Client>();
  const as = (email: string) => clients.get(email)!;
  beforeAll(async () => {
    server = await startServer(mode);
    for (const email of Object.values(ACCOUNTS)) clients.set(email, await signedIn(server, email));
  }, 240_000);
  afterAll(() => server.stop());

  it.each(Object.values(ACCOUNTS))('%s gets what their roles allow', async (email) => {
    const expected = email === ACCOUNTS.customer ? [200, 200, 200, 200, 404] : [200, 403, 403, 403, 403];
    expect(await statusesFor(as(email))).toEqual(expected);
  });

  it('sends anyone else to sign in', async () => {
    for (const route of [LOCATIONS, PAGE, CLOUD_FILE, SERVER_FILE]) {
      const { status, location } = await server.client().send(route);
      expect([status, location]).toEqual([302, expect.stringContaining('/authorize')]);
    }
  });

  it('streams a file privately, whole or in part', async () => {
    const original = readFileSync(`${ROOT}demo/portal/downloads/${CONNECTOR}`);
    const { bytes, headers } = await as(ACCOUNTS.customer).send(CLOUD_FILE);
    expect(bytes).toEqual(original);
    expect(headers).toMatchObject({
      'cache-control': 'private, no-store',
      'content-type': 'application/octet-stream',
      'content-length': String(original.length),
      'content-disposition': expect.stringContaining('attachment; filename="wire-flow-connector-3.2.0-windows.zip"'),
    });
    const rest = await as(ACCOUNTS.customer).send(CLOUD_FILE, { headers: { range: 'bytes=100-' } });
    expect([rest.status, rest.bytes]).toEqual([206, original.subarray(100)]);
  });

  it("shows notes in the visitor's language, and nothing of other software or of where files are kept", async () => {
    const { text } = await as(ACCOUNTS.customer).send('/de/mykomax/wire-flow');
    expect(text).toContain('Funktioniert hinter einem Proxy');
    expect(text).toContain('https://wireflow.example.com');
    expect(text).not.toMatch(/wire-flow-server|information\/software|software\/[\da-f]{64}/);
  });

  it.each([
    [ACCOUNTS.customer, '/en', ['Switzerland', 'Brazil', 'China']],
    [ACCOUNTS.customer, '/fr-fr', ['France', 'Allemagne', 'Brésil']],
    [ACCOUNTS.other, '/de', ['Deutschland', 'Brasilien', 'China']],
  ])('puts the country that looks after %s first at %s', async (email, locale, first) => {
    expect(countriesIn((await as(email).send(`${locale}/mykomax/locations`)).text).slice(0, 3)).toEqual(first);
  });

  it.each([
    ['produktion ersatzteile', ['Schweiz', 'China']],
    ['<script>x</script>', ['Schweiz']],
  ])('finds "%s"', async (query, countries) => {
    const { text } = await as(ACCOUNTS.customer).send(`/de/mykomax/locations?q=${encodeURIComponent(query)}`);
    expect(countriesIn(text)).toEqual(countries);
    expect(elements(text, 'input').find(({ type }) => type === 'search')).toHaveProperty('name', 'q');
    expect(text).not.toContain('<script>x');
  });

  it('follows a change of user type, and a withdrawal, at the next request', async () => {
    const change = (form: Record<string, string>) =>
      as(ACCOUNTS.admin).send('/en/mykomax/user-admin/demo-customer.data', {
        form: { organizationId: 'org-alpenkabel', application: 'wireFlow', ...form },
      });
    const versionNow = async () => {
      const { text } = await as(ACCOUNTS.admin).send('/en/mykomax/user-admin/demo-customer.data');
      return /"version",(\d+)/.exec(text)![1]!;
    };
    await change({ intent: 'update', userType: 'onprem', version: await versionNow() });
    expect(await statusesFor(as(ACCOUNTS.customer))).toEqual([200, 200, 200, 404, 200]);
    await change({ intent: 'withdraw', version: await versionNow() });
    expect(await statusesFor(as(ACCOUNTS.customer))).toEqual([200, 403, 403, 403, 403]);
  });
});
