import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { millwright } from '../support/commands';
import { DEMO_ROLES } from '../support/demo-roles';
import { hasGlewlwyd, startGlewlwyd } from '../support/glewlwyd';
import { freePort, ROOT } from '../support/processes';
import { startServer, type TestServer } from '../support/server';

const TICKETS = '/en/mykomax/tickets/list';
/** Less than the renewal threshold, so every request refreshes. */
const TOKEN_SECONDS = 120;

describe.skipIf(!hasGlewlwyd)('with glewlwyd', () => {
  let provider: Awaited<ReturnType<typeof startGlewlwyd>>;
  let server: TestServer;
  beforeAll(async () => {
    const port = await freePort();
    provider = await startGlewlwyd(`http://localhost:${port}`, TOKEN_SECONDS);
    server = await startServer('embedded', { ...provider.environment, PORT: String(port) });
  });
  afterAll(() => Promise.all([server?.stop(), provider?.stop()]));

  it('signs in, follows a change of roles at a refresh, and signs out', async () => {
    const browser = server.client();
    await provider.setRoles([DEMO_ROLES.ticketing]);
    const page = await provider.logIn(browser, (await browser.send(TICKETS)).location!);
    expect([page.status, page.url, page.text]).toEqual([
      200,
      server.origin + TICKETS,
      expect.stringContaining('Anna Example'),
    ]);

    const { issued } = provider.refreshTokens();
    await provider.setRoles([DEMO_ROLES.assetDatabase]);
    expect((await browser.send(TICKETS)).status).toBe(403);
    expect(provider.refreshTokens()).toEqual({ issued: issued + 1, live: 1 });

    const { location } = await browser.send('/en/mykomax/logout', { form: {} });
    expect(provider.refreshTokens().live).toBe(0);
    expect((await browser.send(location!)).location).toMatch(/login\.html.*end_session/);
    expect((await browser.send(TICKETS)).location).toContain(provider.origin);
  });

  it('has its client secret checked', async () => {
    const small = { ...server.environment, SITE_DIR: `${ROOT}composition/starter`, APP_SECRET: 'a-secret-'.repeat(5) };
    expect((await millwright(['check'], small)).stdout).toContain('client secret accepted');
    const wrong = await millwright(['check'], { ...small, IDENTITY_CLIENT_SECRET: 'wrong' });
    expect([wrong.code, wrong.stdout + wrong.stderr]).toEqual([1, expect.stringContaining('IDENTITY_CLIENT_SECRET')]);
  });
});
