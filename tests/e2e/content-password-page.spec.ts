import { expect, open, test } from './fixtures';

test('a password form outlasts a lost connection', async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  const send = () => page.getByRole('button', { name: 'Open page' }).click();
  await open(page, '/en/productronica/internal');
  await page.getByLabel('Password').fill('fair-demo');

  await page.route('**/internal', (route) => route.abort(), { times: 1 });
  await send();
  await expect(page.getByRole('alert')).toHaveText('Something went wrong. Please try again later.');

  await send();
  await expect(page.getByRole('main')).toContainText('Stand team');
});
