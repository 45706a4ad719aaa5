import { test as base, expect, type Page } from '@playwright/test';
import { startServer, type Mode, type TestServer } from '../support/server';

export { expect };
export { expectAccessible } from './accessibility';

export const PHONE = { width: 390, height: 844 };

export interface SiteOptions {
  mode: Mode;
  /** Each worker's own server, shared by the files that the worker runs. */
  site: TestServer;
}

interface Fixtures {
  /** Console errors that the test provokes on purpose. Any other fails it. */
  expectedErrors: RegExp[];
}

export const test = base.extend<Fixtures, SiteOptions>({
  mode: ['embedded', { option: true, scope: 'worker' }],
  site: [
    async ({ mode }, use) => {
      const server = await startServer(mode);
      await use(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 200_000 },
  ],
  baseURL: ({ site }, use) => use(site.origin),
  expectedErrors: [
    async ({ context }, use) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      context.on(
        'console',
        (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
      );
      context.on('weberror', (failure) => errors.push(failure.error().message));
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export async function hydrated(page: Page): Promise<void> {
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

/** Goes to an address and waits until the page answers to clicks and keys. */
export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await hydrated(page);
}
