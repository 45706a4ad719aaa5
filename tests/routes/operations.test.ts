import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { DEMO_PASSWORD } from '~/composition/demo-accounts';
import { EDITOR_PASSWORD } from '../support/editor';
import { freePort } from '../support/processes';
import { startServerProcess, type ServerProcess } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

const METRICS_TOKEN = 'a-token-for-the-metrics';
const EXPO_TOKEN = 'k7Qm2xVd9RtL4pWz';
let server: ServerProcess;
let metricsPort: number;

beforeAll(async () => {
  metricsPort = await freePort();
  const settings = { LOG_LEVEL: 'info', METRICS_TOKEN, METRICS_PORT: String(metricsPort), DRAIN_DELAY_MS: '1500' };
  server = await startServerProcess('embedded', settings);
});
afterAll(() => server.stop());

const logLines = () =>
  server.process
    .stderr()
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line) as Record<string, unknown>);

it.each([
  '/en',
  '/en',
  '/',
  '/en/nothing',
  '/assets/none.js',
  '/healthz',
  '/am/oauth2/realms/root/realms/alpha/userinfo',
])('%s has the security headers, and a request id unless it came from the cache', async (path) => {
  const { headers } = await server.client().send(path);
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'strict-origin-when-cross-origin',
  });
  expect(headers['x-request-id'] ?? headers['x-cache']).toMatch(/^(?:[\da-f-]{36}|hit|stale)$/);
  expect(headers['strict-transport-security']).toBeUndefined();
});

it('logs each request under its id, and nothing secret', async () => {
  const client = await signedIn(server, ACCOUNTS.customer);
  const secretPaths = ['/en/sign-in/reset/hush', '/en/sign-in/invitation?token=hush', '/m/hush', `/en/${EXPO_TOKEN}`];
  for (const path of secretPaths) await client.follow(path);
  await client.send('/en/editor', { form: { password: 'hush' } });
  const { headers } = await client.send('/en/mykomax/account?q=hush');

  await vi.waitFor(() =>
    expect(logLines().find(({ requestId }) => requestId === headers['x-request-id'])).toMatchObject({
      level: 'info',
      method: 'GET',
      path: '/en/mykomax/account',
      status: 200,
    }),
  );
  const cookies = [...client.cookies.get('localhost')!.values()].filter((value) => value.length > 15);
  for (const secret of ['hush', EXPO_TOKEN, DEMO_PASSWORD, ACCOUNTS.customer, 'code=', ...cookies]) {
    expect(server.process.stderr()).not.toContain(secret);
  }
});

it('shows metrics on their own port and to the bearer of the token, and to no one else', async () => {
  const asBearer = (token: string) =>
    server.client().send('/metrics', { headers: { authorization: `Bearer ${token}` } });
  expect([(await server.client().send('/metrics')).status, (await asBearer('wrong')).status]).toEqual([401, 401]);
  for (const text of [
    (await asBearer(METRICS_TOKEN)).text,
    await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text(),
  ]) {
    expect(text).toMatch(/^millwright_page_cache_hits_total [1-9]/m);
    expect(text).toMatch(/^millwright_http_request_duration_seconds_count\{method="GET",status="404"\} [1-9]/m);
    expect(text).toMatch(/^millwright_job_runs_total\{name="expired sessions",outcome="succeeded"\} 1$/m);
    expect(text).toContain('process_resident_memory_bytes');
  }
});

it('when told to stop, fails readiness, finishes a running request, and exits cleanly', async () => {
  const body = `password=${EDITOR_PASSWORD}`;
  const headers = {
    'content-type': 'application/x-www-form-urlencoded',
    'content-length': body.length,
    expect: '100-continue',
  };
  const running = request({ host: '127.0.0.1', port: server.port, path: '/en/editor', method: 'POST', headers });
  await once(running, 'continue');

  server.process.child.kill('SIGTERM');
  await vi.waitFor(async () => expect((await server.client().send('/readyz')).status).toBe(503), 10_000);
  server.process.child.kill('SIGTERM');
  await vi.waitFor(() => expect(server.client().send('/healthz')).rejects.toThrow('ECONNREFUSED'), 10_000);

  const [response] = (await once(running.end(body), 'response')) as [IncomingMessage];
  expect(response.resume().statusCode).toBe(303);
  expect(await server.process.exited).toBe(0);
});
