import { ACCOUNTS } from '../support/sign-in';
import { expect, expectAccessible, test } from './fixtures';
import { signIn } from './sign-in';

test("a navigation that ends in a fault shows the site's error page", async ({ page, expectedErrors }) => {
  expectedErrors.push(/500|Internal Server Error/);
  await signIn(page, ACCOUNTS.customer, '/en/mykomax');
  await page.route('**/inventory.data*', (route) => route.fulfill({ status: 500, body: 'Internal Server Error' }));
  await page.getByRole('link', { name: 'Inventory', exact: true }).click();

  await expect(page.getByRole('heading', { name: 'Sorry, something went wrong' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Where to go from here' })).toBeVisible();
  await expectAccessible(page);
});

test('a build file or a text file that fails to load is logged, and the page stays', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 502/);
  const logged = (file: string) =>
    page.waitForEvent('console', (message) => message.text().startsWith(`Failed to load /_build/${file}`));
  await signIn(page, ACCOUNTS.customer, '/en/mykomax');
  await page.route('**/_build/**', (route) => route.fulfill({ status: 502 }));

  await Promise.all([
    logged('latest.json'),
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  ]);
  await Promise.all([logged('texts/'), page.reload()]);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
});
