import { expect, expectAccessible, open, test } from './fixtures';

test('the suggest box works by keyboard', async ({ page }) => {
  await open(page, '/en/company');
  const button = page.getByRole('link', { name: 'Search' });
  await button.press('Enter');
  const field = page.getByRole('combobox', { name: 'Search term' });
  await expect(field).toBeFocused();
  await page.keyboard.type('cs200');
  await expect(page.getByRole('option').first()).toContainText('CS 200', { timeout: 30_000 });
  await page.keyboard.press('Escape');
  await expect(field).toHaveAttribute('aria-expanded', 'false');
  await page.keyboard.press('ArrowDown');
  await expect(field).toHaveAttribute('aria-expanded', 'true');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('option', { selected: true })).toContainText('CS 200');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('CS 200');

  await button.click();
  await field.fill('crimp');
  await field.press('Enter');
  await expect(page).toHaveURL('/en/search?q=crimp');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectAccessible(page);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('results can be paged and filtered', async ({ page }) => {
    await page.goto('/en');
    await page.getByRole('link', { name: 'Search' }).click();
    await page.getByRole('combobox', { name: 'Search term' }).fill('crimp');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('link', { name: 'Next page' }).click();
    await expect(page).toHaveURL('/en/search?q=crimp&page=2');
    await page
      .getByRole('navigation', { name: 'Type of result' })
      .getByRole('link', { name: /^Stories/ })
      .click();
    await expect(page).toHaveURL('/en/search?q=crimp&type=story');
    await expect(page.getByRole('main').getByRole('heading', { level: 2 }).first().getByRole('link')).toHaveAttribute(
      'href',
      /^\/en\/stories\//,
    );
  });
});
