import type { Page } from '@playwright/test';
import { ACCOUNTS } from '../support/sign-in';
import { expect, hydrated, test } from './fixtures';
import { signIn } from './sign-in';

const MARK = 'document.documentElement.dataset.injected=1';
const INJECTED = `<script>${MARK}</script><img alt="" src="data:," onerror="${MARK}"><script src="data:text/javascript,${MARK}"></script>`;

/** Loads the server's own answer, with its own headers, as if a flaw had let markup into it. */
async function openWithInjection(page: Page, address: string, { withoutPolicy = false } = {}) {
  const response = await page.request.get(address);
  const { 'content-encoding': _encoding, 'content-length': _length, ...headers } = response.headers();
  if (withoutPolicy) delete headers['content-security-policy'];
  const body = (await response.text()).replace('</body>', `${INJECTED}</body>`);
  await page.route(address, (route) => route.fulfill({ headers, body }), { times: 1 });
  await page.goto(address);
  await hydrated(page);
  return response.headers();
}

test.beforeEach(({ expectedErrors }) => void expectedErrors.push(/Content Security Policy/));

test('a cached page runs its own scripts and no injected one', async ({ page }) => {
  await page.request.get('/en/company');
  expect((await openWithInjection(page, '/en/company'))['x-cache']).toMatch(/hit|stale/);
  await expect(page.locator('html')).not.toHaveAttribute('data-injected');

  await openWithInjection(page, '/en/company', { withoutPolicy: true });
  await expect(page.locator('html')).toHaveAttribute('data-injected');
});

test('a private page runs its own scripts and no injected one', async ({ page }) => {
  await signIn(page, ACCOUNTS.customer, '/en/mykomax/account');
  expect((await openWithInjection(page, '/en/mykomax/account'))['cache-control']).toBe('private, no-store');
  await expect(page.locator('html')).not.toHaveAttribute('data-injected');
});
