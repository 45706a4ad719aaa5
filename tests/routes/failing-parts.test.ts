import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import type { App } from '~/composition/app';
import type { ContentPort } from '~/domain/content/content-port';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { headingOf } from '../support/html';
import { createClient } from '../support/http-client';
import { freePort, ROOT } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { copySeededData } from '../support/seeded-data';

const CRIMPING = '/en/products/wire-processing/crimping';
const folder = scratchFolder();
let app: App;
let source: ContentPort;
const get = (path: string) => createClient(app.settings.publicOrigins[0]!).send(path);

beforeAll(async () => {
  await copySeededData(folder);
  const { createApp }: typeof import('~/composition/main') = await import(`${ROOT}build/server/index.js`);
  app = await createApp({ environment: { PORT: String(await freePort()), DATA_DIR: folder, LOG_LEVEL: 'none' } });
  source = { ...app.get('contentSource') };
  await app.listen();
});
afterAll(() => app.close().then(() => removeFolder(folder)));

async function letFail(...reads: (keyof ContentPort)[]) {
  const failing = reads.map((read) => [read, () => Promise.reject(new ServiceUnavailable('content', 'down'))]);
  Object.assign(app.get('contentSource'), source, Object.fromEntries(failing));
  await app.get('contentEvents').raise({ scopes: ['content'] });
}

it('a product is shown while its related stories fail', async () => {
  await letFail('relatedStoryIds');
  const { status, text } = await get(`${CRIMPING}/cp-40`);
  expect([status, headingOf(text)]).toEqual([200, 'CP 40']);
  expect(text).not.toContain('reading-a-force-curve');
});

it('a product is shown while the menus fail, and is whole again after', async () => {
  await letFail('navigation');
  const lacking = await get(`${CRIMPING}/cp-20`);
  expect([lacking.status, headingOf(lacking.text)]).toEqual([200, 'CP 20']);
  expect(lacking.headers['cache-control']).toBe('private, no-store');

  Object.assign(app.get('contentSource'), source);
  const whole = await get(`${CRIMPING}/cp-20`);
  expect(whole.headers['x-cache']).toBe('miss');
  expect(whole.text.split('<a ').length).toBeGreaterThan(lacking.text.split('<a ').length);
});

it('an older page with its menus is preferred to a new one without', async () => {
  const { text } = await get(`${CRIMPING}/cp-60`);
  await letFail('navigation');
  expect(await get(`${CRIMPING}/cp-60`)).toMatchObject({ text, headers: { 'x-cache': 'stale' } });
});

it('a password form that is posted without JavaScript outlasts a fault', async () => {
  await letFail();
  vi.spyOn(app.get('pageAccess'), 'unlock').mockRejectedValueOnce(new Error('The database is down'));
  const { status, text } = await createClient(app.settings.publicOrigins[0]!).send('/en/productronica/internal', {
    form: { password: 'fair-demo' },
  });
  expect(status).toBe(503);
  expect(text).toContain('<strong>Something went wrong. Please try again later.</strong>');
  expect(text).toContain('name="password"');
});
