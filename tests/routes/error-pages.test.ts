import { afterAll, expect, it } from 'vitest';
import { OWN_MACHINE } from '../support/portal-fixtures';
import { startServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

const server = await startServer();
afterAll(() => server.stop());
const newcomer = await signedIn(server, ACCOUNTS.newcomer);
const mainOf = (html: string) => /<main.*<\/main>/s.exec(html)![0];

it.each([
  ['/en/nowhere', 'Where to go from here'],
  ['/de/products/nirgends', 'Hier geht es weiter'],
])("%s shows the site's error page", async (path, heading) => {
  const { status, text } = await server.client().send(path);
  expect([status, mainOf(text)]).toEqual([404, expect.stringContaining(heading)]);
});

it.each(['tickets', 'tickets/1003/attachments/a', 'wire-flow/files/a/1/b', 'user-admin/audit/download'])(
  '%s refuses with the 403 page',
  async (path) => {
    const { status, text } = await newcomer.send(`/en/mykomax/${path}`);
    expect([status, mainOf(text)]).toEqual([403, expect.stringContaining('You do not have access to this page')]);
  },
);

it('the 403 page offers a request only until it is made', async () => {
  const advice = async () => mainOf((await newcomer.send('/en/mykomax/tickets/list')).text);
  expect(await advice()).toContain('Request access');
  await newcomer.send('/en/mykomax?index', { form: { application: 'ticketing', organizationId: 'org-nordwire' } });
  expect(await advice()).toContain('is waiting for an answer');
  expect(await advice()).not.toContain('Request access');
});

it("a machine's label tells only the signed-out to sign in", async () => {
  const admin = await signedIn(server, ACCOUNTS.admin);
  const access = { organizationId: 'org-alpenkabel', application: 'ticketing' };
  await admin.send('/en/mykomax/user-admin/demo-customer', { form: { ...access, intent: 'withdraw', version: '1' } });
  const isTold = async (client = server.client()) =>
    mainOf((await client.follow(`/m/${OWN_MACHINE}`)).text).includes('Sign in as its owner');
  expect([await isTold(), await isTold(await signedIn(server, ACCOUNTS.customer))]).toEqual([true, false]);
});
