import type { Locator, Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../composition/demo-accounts';
import { mailTo } from '../support/mailbox';
import { ACCOUNTS } from '../support/sign-in';
import { expect, expectAccessible, hydrated, inBothModes, open, PHONE, test } from './fixtures';
import { signIn, submitLogin } from './sign-in';

const USERS = '/en/mykomax/user-admin';

/** Presses a button, and then the one of the same name in the dialog that it opens. */
async function confirm(within: Page | Locator, page: Page, name: string, fill?: (dialog: Locator) => Promise<unknown>) {
  await within.getByRole('button', { name }).first().click();
  const dialog = page.getByRole('dialog');
  await fill?.(dialog);
  await dialog.getByRole('button', { name }).click();
  return dialog;
}

inBothModes(() => {
  test('an administrator brings a colleague in, and their access stops when it is withdrawn', async ({
    page,
    browser,
    site,
    mode,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_FAILED/);
    const email = 'ida.roth@example.com';
    await signIn(page, ACCOUNTS.admin, USERS);
    await expectAccessible(page);

    await test.step('invite', async () => {
      await page.getByRole('button', { name: 'Invite user' }).click();
      const panel = page.getByRole('dialog');
      await panel.getByLabel('Email').fill('Ida.Roth@Example.com');
      await panel.getByLabel('First name').fill('Ida');
      await panel.getByLabel('Last name').fill('Roth');
      await panel.getByLabel('Machine inventory').check();
      await expectAccessible(page);
      await page.route('**/user-admin.data*', (route) => route.abort(), { times: 1 });
      await panel.getByRole('button', { name: 'Send invitation' }).click();
      await expect(panel.getByRole('alert')).toContainText('There is no connection.');
      await panel.getByRole('button', { name: 'Send invitation' }).click();
      await expect(page.getByRole('row', { name: email })).toContainText('Invited');
    });

    const colleague = await (
      await browser.newContext({ viewport: PHONE, baseURL: site.origin, locale: 'en' })
    ).newPage();
    const tile = (name: string) => colleague.getByRole('article', { name });

    await test.step('accept from the mailbox', async () => {
      await mailTo(site, email);
      await open(colleague, '/demo/mail');
      await colleague.locator('a[href*="/sign-in/invitation"]').first().click();
      await expect(colleague.getByRole('heading', { name: 'Join Alpenkabel AG' })).toBeVisible();
      if (mode === 'embedded') await colleague.getByLabel('New password').fill(DEMO_PASSWORD);
      await colleague.getByRole('button', { name: 'Accept invitation' }).click();
      if (mode === 'remote') await submitLogin(colleague, email);
      await expect(tile('Machine inventory')).toContainText('Registered');
      await expect(tile('Wire Flow')).toContainText('Not registered');
      await hydrated(colleague);
      await expectAccessible(colleague);
    });

    await test.step('grant, and see the tile change', async () => {
      await page.getByRole('link', { name: 'Ida Roth' }).click();
      await expect(
        await confirm(page, page, 'Add application', (dialog) =>
          dialog.getByLabel('Application').selectOption('Wire Flow'),
        ),
      ).toBeHidden();
      await expect(
        await confirm(page, page, 'Change role', (dialog) => dialog.getByLabel('Administrator').check()),
      ).toBeHidden();
      await open(colleague, '/en/mykomax');
      await expect(tile('Wire Flow')).toContainText('Registered');
      expect((await colleague.goto(USERS))?.status()).toBe(200);
    });

    await test.step('answer a request from a tile', async () => {
      await open(colleague, '/en/mykomax');
      await tile('Service tickets').getByRole('button', { name: 'Request access' }).click();
      await colleague.getByRole('button', { name: 'Send request' }).click();
      await expect(tile('Service tickets')).toContainText('Registration in progress');
      await open(page, page.url());
      await expect(await confirm(page, page, 'Accept request')).toBeHidden();
      await mailTo(site, email, ({ subject }) => subject === 'Access granted: Service tickets');
    });

    await test.step('withdraw, and see the open session refused', async () => {
      const row = page.getByRole('main').getByRole('listitem').filter({ hasText: 'Machine inventory' });
      await expect(await confirm(row, page, 'Withdraw access')).toBeHidden();
      await expect(
        await confirm(page, page, 'Change role', (dialog) => dialog.getByLabel('Member').check()),
      ).toBeHidden();
      expect((await colleague.goto(USERS))?.status()).toBe(403);
      expect((await colleague.goto('/en/mykomax/inventory'))?.status()).toBe(403);
      await open(colleague, '/en/mykomax');
      await expect(tile('Machine inventory')).toContainText('Your access was withdrawn.');
      await expect(page.getByRole('row', { name: 'Access withdrawn: Machine inventory' })).toContainText(
        ACCOUNTS.admin,
      );
      await expectAccessible(page);
    });

    await test.step('delete, and see the session end', async () => {
      await confirm(page, page, 'Delete user');
      await expect(page.getByText('The user has been deleted.')).toBeVisible();
      await expect(page.getByRole('row', { name: email })).toHaveCount(0);
      const { status, headers } = await colleague.request
        .get('/en/mykomax', { maxRedirects: 0 })
        .then((reply) => ({ status: reply.status(), headers: reply.headers() }));
      expect([status, headers.location]).toEqual([302, expect.stringContaining('/authorize')]);
    });
    await colleague.context().close();
  });
});

test('a stale screen gets a conflict and then the current state', async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/status of 409/);
  await signIn(page, ACCOUNTS.admin, `${USERS}/demo-mueller`);
  const second = await context.newPage();
  await open(second, page.url());

  await expect(await confirm(second, second, 'Accept request')).toBeHidden();
  const dialog = await confirm(page, page, 'Decline');
  await expect(dialog.getByRole('alert')).toContainText(
    'The request could not be declined. Someone else changed this record',
  );
  await dialog.getByRole('button', { name: 'Back' }).click();
  await expect(page.getByRole('main').getByRole('listitem').filter({ hasText: 'Service tickets' })).toContainText(
    'Active',
  );
});

test('an administrator is warned before losing their rights or their view of a user', async ({ page }) => {
  await signIn(page, ACCOUNTS.admin, `${USERS}/demo-admin`);
  await page.getByRole('button', { name: 'Remove from organization' }).click();
  await expect(page.getByRole('dialog')).toContainText('You will no longer be able to manage Alpenkabel AG.');

  await open(page, `${USERS}/demo-sutter`);
  await confirm(page, page, 'Remove from organization', (dialog) =>
    expect(dialog).toContainText('You will no longer see this user'),
  );
  await expect(page).toHaveURL(/user-admin\?/);
  await expect(page.getByRole('link', { name: 'Mia Sutter' })).toHaveCount(0);
});

test('the list follows its filters and the back button', async ({ page }) => {
  await signIn(page, ACCOUNTS.employee, USERS);
  const names = page.getByRole('rowheader');
  await page.getByLabel('Role').selectOption('Administrator');
  await expect(names).toHaveText(['Jonas Keller', 'Aino Lehtonen']);
  await page.getByRole('link', { name: 'Name', exact: true }).click();
  await expect(names).toHaveText(['Aino Lehtonen', 'Jonas Keller']);
  await page.goBack();
  await page.goBack();
  await expect(page.getByLabel('Role')).toHaveValue('');
});
