import type { Page } from '@playwright/test';
import { startSiteWithPing } from '../services/ping/beside-site';
import { ACCOUNTS } from '../support/sign-in';
import { expect, expectAccessible, hydrated, inBothModes, open, PHONE, test } from './fixtures';
import { signInOnScreen, submitLogin } from './sign-in';

const ACCOUNT = '/en/mykomax/account';

/** What the browser tells a page when its user comes back to the tab. */
const comeBack = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test.use({ viewport: PHONE });

inBothModes(() => {
  test('signs in from the header, shows the initials on public pages, and signs out', async ({ page }) => {
    await open(page, '/en');
    await page.getByRole('banner').getByRole('link', { name: 'myVeldara' }).click();
    await submitLogin(page, ACCOUNTS.customer);
    await page.getByRole('navigation', { name: 'myVeldara' }).getByRole('link', { name: 'Account' }).click();
    await expect(page.getByLabel('First name')).toHaveValue('Nora');
    await expectAccessible(page);

    await open(page, '/en/company');
    await page.getByRole('link', { name: 'NB myVeldara' }).click();
    await page.getByRole('button', { name: 'Sign out' }).click();

    await expect(page).toHaveURL('/en');
    await page.goto(ACCOUNT);
    await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
  });
});

test('says what was wrong on an accessible login screen', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  await open(page, '/de/mykomax');
  await submitLogin(page, ACCOUNTS.customer, 'ein falsches Passwort');
  await hydrated(page);

  await expect(page.getByText('Die E-Mail-Adresse oder das Passwort ist nicht korrekt.')).toBeVisible();
  await expect(page.locator('main').getByLabel('E-Mail')).toHaveValue(ACCOUNTS.customer);
  await expectAccessible(page);
});

test('renews tokens under a half-written form without a frame, with the provider on another site', async ({ page }) => {
  const { server, tenant, stop } = await startSiteWithPing();
  try {
    tenant.tokenLifetimeSeconds = 60;
    await signInOnScreen(page, ACCOUNTS.customer, server.origin + ACCOUNT);
    await page.getByLabel('City').fill('Half-writt');
    const asked: string[] = [];
    page.on('request', (request) => request.isNavigationRequest() && asked.push(request.url()));
    tenant.tokenRequests.length = 0;

    await Promise.all([page.waitForResponse('**/api/session'), comeBack(page)]);
    expect(tenant.tokenRequests.map((form) => form.get('grant_type'))).toEqual(['refresh_token']);
    await page.getByRole('button', { name: 'Save changes' }).click();

    await expect(page.getByText('Your profile has been saved.')).toBeVisible();
    expect([tenant.users.get('demo-customer')?.record.city, asked]).toEqual(['Half-writt', []]);
  } finally {
    await stop();
  }
});

test('gets a lost session back in a hidden frame, without leaving the page', async ({ page, context }) => {
  await signInOnScreen(page, ACCOUNTS.customer, ACCOUNT);
  await page.getByLabel('City').fill('Half-writt');
  await context.clearCookies({ name: 'millwright_session' });
  const loads: string[] = [];
  page.on('load', () => loads.push(page.url()));

  await comeBack(page);

  await expect.poll(async () => (await context.cookies()).map(({ name }) => name)).toContain('millwright_session');
  await expect(page.locator('iframe')).toHaveCount(0);
  expect(loads).toEqual([]);
});

test('stays on the page and says why when the hidden frame fails in a way that no login mends', async ({
  page,
  context,
}) => {
  await signInOnScreen(page, ACCOUNTS.customer, ACCOUNT);
  await page.getByLabel('City').fill('Half-writt');
  await context.clearCookies();
  await page.route('**/api/session/silent', (route) =>
    route.fulfill({ status: 302, headers: { location: '/blank-callback?error=server_error' } }),
  );

  await comeBack(page);

  await expect(page.getByRole('alert')).toContainText('server_error');
  await page.getByRole('button', { name: 'Sign in again' }).click();
  await page.getByRole('button', { name: 'Sign in', exact: true }).waitFor();
  await submitLogin(page, ACCOUNTS.customer);
  await expect(page.getByLabel('City')).toHaveValue('Half-writt');
});

test('a double click leaves a dialog open, and deleting the account takes the password', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await signInOnScreen(page, ACCOUNTS.customer, ACCOUNT);
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Delete account' }).dblclick({ delay: 60 });
  await dialog.getByLabel('Current password').fill('not this one');
  await dialog.getByRole('button', { name: 'Delete account' }).click();
  await expect(dialog.getByRole('alert')).toContainText('This is not your current password.');
  await expectAccessible(page);

  await page.mouse.click(2, 2);
  await expect(dialog).toHaveCount(0);
});

for (const [when, notice] of Object.entries({
  'the user comes back to it': comeBack,
  'it is sent': (page: Page) => page.getByRole('button', { name: 'Save changes' }).click(),
})) {
  inBothModes(() => {
    test(`keeps a half-written form through a new login when ${when}`, async ({ page, context }) => {
      await signInOnScreen(page, ACCOUNTS.customer, ACCOUNT);
      await page.getByLabel('City').fill('Half-writt');
      await page.locator('main').getByLabel('Country').selectOption('JP');
      await context.clearCookies();

      await notice(page);
      await page.getByRole('button', { name: 'Sign in' }).waitFor();
      await submitLogin(page, ACCOUNTS.customer);

      await expect(page.getByLabel('City')).toHaveValue('Half-writt');
      await expect(page.locator('main').getByLabel('Country')).toHaveValue('JP');
    });
  });
}

test('keeps nothing of a half-written form when its user signs out in another tab', async ({ page, context }) => {
  await signInOnScreen(page, ACCOUNTS.customer, ACCOUNT);
  await page.getByLabel('City').fill('Half-writt');
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: 'Sign out' }).click();
  await other.waitForURL('/en');
  await hydrated(other);
  await other.close();

  await comeBack(page);
  await page.getByRole('button', { name: 'Sign in' }).waitFor();
  expect(await page.evaluate(() => sessionStorage.getItem('millwright-typed-text'))).toBeNull();
});

test("does not show one user's half-written form to the next", async ({ page, context }) => {
  await signInOnScreen(page, ACCOUNTS.customer, ACCOUNT);
  await page.getByLabel('City').fill('Half-writt');
  await context.clearCookies();
  await comeBack(page);
  await page.getByRole('button', { name: 'Sign in' }).waitFor();
  await submitLogin(page, ACCOUNTS.other);

  await page.waitForURL(ACCOUNT);
  await page.waitForFunction(() => sessionStorage.getItem('millwright-typed-text') === null);
  await expect(page.getByLabel('City')).not.toHaveValue('Half-writt');
});

inBothModes(() => {
  test('signs in on another host, and offers to request a missing role', async ({ page, site, expectedErrors }) => {
    expectedErrors.push(/status of 403/);
    const downloads = `http://brands.localhost:${site.port}/en/veldara`;
    await signInOnScreen(page, ACCOUNTS.customer, downloads);

    await expect(page).toHaveURL(downloads);
    await expect(page.getByRole('link', { name: 'Request access' })).toHaveAttribute(
      'href',
      `${site.origin}/en/mykomax#brandPortal`,
    );
    await expectAccessible(page);
  });
});
