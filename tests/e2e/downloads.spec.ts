import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, PHONE, test } from './fixtures';
import { signIn } from './sign-in';

test.use({ viewport: PHONE });

test('a customer downloads an earlier version, then finds someone to call', async ({ page }) => {
  await signIn(page, 'customer@example.com', '/en/mykomax/wire-flow');
  await page.getByText('Version 3.1.4').click();
  const file = page.getByRole('group', { name: 'wire-flow-connector-3.1.4-windows.zip' });
  const [download] = await Promise.all([page.waitForEvent('download'), file.getByRole('link').click()]);
  const bytes = await readFile(await download.path());
  expect(download.suggestedFilename()).toBe('wire-flow-connector-3.1.4-windows.zip');
  await expect(file).toContainText(createHash('sha256').update(bytes).digest('hex'));
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Contacts', exact: true }).click();
  const search = page.getByLabel('Search by country');
  const locations = page.locator('main article');
  await expect(locations).toHaveCount(12);
  await expectAccessible(page);
  await search.fill('sao paulo');
  await search.press('Enter');
  await expect(locations).toHaveCount(1);
  await expect(search).toBeFocused();
  await expect(locations.getByRole('link', { name: '+55 11 5550 0161' })).toHaveAttribute('href', 'tel:+551155500161');

  await page.getByRole('link', { name: 'Show all' }).click();
  await expect(locations).toHaveCount(12);
  await expect(search).toHaveValue('');
});
