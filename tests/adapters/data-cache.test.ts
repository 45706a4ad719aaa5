import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { cachedPort } from '~/adapters/cache/cached-port';
import { createDataCache } from '~/adapters/cache/data-cache';
import { MINUTE, SECOND } from '~/domain/shared/clock';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const logger = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
const newCache = (entries = 100) => createDataCache({ entries, lifetimeMs: 30 * MINUTE, lockMs: 5 * SECOND }, logger);
const answering = <Value>(value: Value) => vi.fn(() => Promise.resolve(value));
const after = (ms: number, value: string) =>
  vi.fn(() => new Promise<string>((resolve) => setTimeout(resolve, ms, value)));

it('loads a key once for all who ask within 5 s, and again for one who asks later', async () => {
  const cache = newCache();
  const slow = after(20 * SECOND, 'slow');
  const first = cache.remember('content', 'a', slow);
  await vi.advanceTimersByTimeAsync(4999);
  const second = cache.remember('content', 'a', slow);
  await vi.advanceTimersByTimeAsync(1);
  expect(await cache.remember('content', 'a', answering('quick'))).toBe('quick');
  await vi.runAllTimersAsync();
  expect([await first, await second]).toEqual(['slow', 'slow']);
  expect(slow).toHaveBeenCalledOnce();
});

it('serves an entry for 30 minutes, and then once more while it is renewed', async () => {
  const cache = newCache();
  await cache.remember('content', 'a', answering('old'));
  const load = answering('new');
  await vi.advanceTimersByTimeAsync(30 * MINUTE - 1);
  await cache.remember('content', 'a', load);
  expect(load).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(await cache.remember('content', 'a', load)).toBe('old');
  await vi.advanceTimersByTimeAsync(0);
  expect(await cache.remember('content', 'a', load)).toBe('new');
});

it('keeps a stale entry through an outage, and tries again only every 5 s', async () => {
  const cache = newCache();
  await cache.remember('content', 'a', answering('old'));
  await vi.advanceTimersByTimeAsync(600 * MINUTE);
  const failing = vi.fn(() => Promise.reject(new Error('down')));
  for (let second = 0; second < 10; second++) {
    expect(await cache.remember('content', 'a', failing)).toBe('old');
    await vi.advanceTimersByTimeAsync(SECOND);
  }
  expect(failing).toHaveBeenCalledTimes(2);
});

it('remembers no failure', async () => {
  const cache = newCache();
  await expect(cache.remember('content', 'a', () => Promise.reject(new Error('down')))).rejects.toThrow('down');
  expect(await cache.remember('content', 'a', answering('up'))).toBe('up');
});

it('forgets one scope, with the loads that began before the change', async () => {
  const cache = newCache();
  await cache.remember('products', 'a', answering('kept'));
  await cache.remember('content', 'a', answering('old'));
  void cache.remember('content', 'b', after(SECOND, 'old'));
  cache.forget('content');
  expect(await cache.remember('content', 'b', answering('new'))).toBe('new');
  await vi.runAllTimersAsync();
  expect(await cache.remember('content', 'b', answering('newer'))).toBe('new');
  expect(await cache.remember('content', 'a', answering('new'))).toBe('new');
  expect(await cache.remember('products', 'a', answering('new'))).toBe('kept');
});

it('holds no more than its number of entries', async () => {
  const cache = newCache(10);
  const keys = Array.from({ length: 30 }, (_, index) => String(index));
  for (const key of keys.flatMap((key) => [key, key])) await cache.remember('content', key, answering('kept'));
  const answers = await Promise.all(keys.map((key) => cache.remember('content', key, answering('loaded'))));
  expect(answers.filter((answer) => answer === 'kept')).toHaveLength(10);
});

it('keeps what pages need through a scan of unknown addresses', async () => {
  const cache = newCache();
  await cache.remember('content', 'menus', answering('kept'));
  await cache.remember('content', 'menus', answering('loaded'));
  for (let index = 0; index < 1000; index++) {
    await cache.remember('products', `once-${index}`, answering('found'));
    for (const _ of [1, 2]) await cache.remember('content', `unknown-${index}`, answering([]));
  }
  expect(await cache.remember('content', 'menus', answering('loaded'))).toBe('kept');
});

it('keeps the next release apart, and neither reads nor writes when bypassed', async () => {
  const cache = newCache();
  const read = (value: string) => cache.remember('content', 'a', answering(value));
  await read('public');
  expect(await cache.inMode('next-release', () => read('next'))).toBe('next');
  expect(await cache.inMode('next-release', () => read('other'))).toBe('next');
  expect(await cache.inMode('bypass', () => read('direct'))).toBe('direct');
  expect(await read('other')).toBe('public');
});

it('wraps a port by its parameters, and never holds a draft', async () => {
  const source = { pages: vi.fn((stage: string) => Promise.resolve([stage])) };
  const port = cachedPort(source, newCache(), 'content');
  for (const stage of ['PUBLISHED', 'DRAFT', 'PUBLISHED', 'DRAFT']) expect(await port.pages(stage)).toEqual([stage]);
  expect(source.pages.mock.calls.flat()).toEqual(['PUBLISHED', 'DRAFT', 'DRAFT']);
});
