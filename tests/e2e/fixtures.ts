import { test as base, expect, type Page } from '@playwright/test';
import { MODES, startServer, type Mode, type TestServer } from '../support/server';

export { expect };
export { expectAccessible } from './accessibility';

export const PHONE = { width: 390, height: 844 };

interface Fixtures {
  mode: Mode;
  /** Shared with the other tests that this worker runs in the same mode. */
  site: TestServer;
  /** Console errors that the test provokes on purpose. Any other fails it. */
  expectedErrors: RegExp[];
}

type Service = { stop(): unknown };

/** A file that changed a fixture of this scope would get a new worker, whose server starts cold. */
interface WorkerFixtures {
  /** Starts a service at the first call with its name, and stops it with the worker. */
  shared: <Started extends Service>(name: string, start: () => Promise<Started>) => Promise<Started>;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  shared: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const services: Record<string, Service> = {};
      await use(async (name, start) => (services[name] ??= await start()) as never);
      await Promise.all(Object.values(services).map(async (service) => service.stop()));
    },
    { scope: 'worker' },
  ],
  mode: ['embedded', { option: true }],
  site: async ({ shared, mode }, use) => use(await shared(mode, () => startServer(mode))),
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

/** For a journey whose screens or sign-in depend on the adapters. Route tests cover what only the server does differently. */
export function inBothModes(declareTests: () => void): void {
  for (const mode of MODES) {
    test.describe(mode, () => {
      test.use({ mode });
      declareTests();
    });
  }
}

export async function hydrated(page: Page): Promise<void> {
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

/** Goes to an address and waits until the page answers to clicks and keys. */
export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await hydrated(page);
}
