import { afterAll, expect, it } from 'vitest';
import type { ContentPort } from '~/domain/content/content-port';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { headingOf } from '../support/html';
import { builtPackage, startWithOwnContent } from '../support/own-content';

const CRIMPING = '/en/products/wire-processing/crimping';
const { app, store, source, client, stop } = await startWithOwnContent();
afterAll(stop);
const get = (path: string) => client().send(path);

async function letFail(...reads: (keyof ContentPort)[]) {
  const failing = reads.map((read) => [read, () => Promise.reject(new ServiceUnavailable('content', 'down'))]);
  Object.assign(source, store.get('contentSource'), Object.fromEntries(failing));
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

  Object.assign(source, store.get('contentSource'));
  const whole = await get(`${CRIMPING}/cp-20`);
  expect(whole.headers['x-cache']).toBe('miss');
  expect(whole.text.split('<a ').length).toBeGreaterThan(lacking.text.split('<a ').length);
});

it('a password form that is posted without JavaScript outlasts a fault', async () => {
  await letFail();
  await store.get('database').query().schema.alterTable('rate_limits').renameTo('lost').execute();
  const { status, text } = await client().send('/en/productronica/internal', {
    form: { password: 'fair-demo' },
  });
  expect(status).toBe(503);
  expect(text).toContain('<strong>Something went wrong. Please try again later.</strong>');
  expect(text).toContain('name="password"');
});

it('the package gives what the manual documents, and nothing else', async () => {
  const exported = await builtPackage();
  expect(Object.keys(exported).toSorted()).toEqual([
    'ServiceUnavailable',
    'createApp',
    'requireRole',
    'requireService',
    'requireUser',
  ]);
  expect(Object.keys(app).toSorted()).toEqual(['close', 'get', 'listen', 'listener']);
  expect(() => app.get('database' as never)).toThrow('only "contentEvents"');
  await expect(exported.createApp({ overrides: { clock: {} } as never })).rejects.toThrow(
    '"clock" cannot be overridden',
  );
});
