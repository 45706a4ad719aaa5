import type { Page } from '@playwright/test';
import { expect, expectAccessible, inBothModes, open, PHONE, test } from './fixtures';

const CUT_AND_STRIP = '/en/products/wire-processing/cut-and-strip';
const BASKET_KEY = 'uapp-product-comparison-basket';

const cardTitles = (page: Page) => page.getByRole('main').getByRole('heading', { level: 3 });
const compareButton = (page: Page, name: string) => page.getByRole('button', { name: `Compare ${name}` }).first();
const basketButton = (page: Page) => page.getByRole('button', { name: /^Comparison list/ });

async function askForWire(page: Page, from: string, to: string) {
  const range = page.getByRole('group', { name: 'Wire cross-section' });
  await range.getByLabel('From').fill(from);
  await range.getByLabel('To').fill(to);
  await range.getByLabel('To').press('Enter');
}

inBothModes(() => {
  test('from a requirement to a comparison that a colleague opens', async ({ page, browser }) => {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await open(page, CUT_AND_STRIP);
    await askForWire(page, '0,35', '6');
    await expect(cardTitles(page)).toHaveText(['CS 200', 'CS 400']);
    await compareButton(page, 'CS 200').click();
    await compareButton(page, 'CS 400').click();
    await expectAccessible(page);

    await basketButton(page).click();
    await page.getByRole('dialog', { name: 'Comparison list' }).getByRole('button', { name: 'Compare now' }).click();
    const modal = page.getByRole('dialog', { name: 'Product comparison' });
    await modal.getByLabel('Variant of CS 400').selectOption({ index: 1 });
    const variant = await modal.getByLabel('Variant of CS 400').inputValue();
    const allRows = await modal.getByRole('rowheader').count();
    await modal.getByLabel('Hide identical specifications').check();
    const differences = await modal.locator('tbody tr').allTextContents();
    expect(differences.length).toBeLessThan(allRows);
    await expect(modal.getByRole('img', { name: 'Values differ' })).toHaveCount(differences.length);
    await expectAccessible(page);
    await modal.getByRole('button', { name: 'Copy link' }).click();
    const address = await page.evaluate(() => navigator.clipboard.readText());

    const colleague = await (await browser.newContext({ viewport: PHONE })).newPage();
    await open(colleague, address);
    await expect(colleague.locator('tbody tr')).toHaveText(differences);
    await expect(colleague.getByLabel('Variant of CS 400')).toHaveValue(variant);
    await expectAccessible(colleague);
    await colleague.getByLabel('Hide identical specifications').click();
    await expect(colleague.getByRole('rowheader')).toHaveCount(allRows);
    await colleague.getByRole('button', { name: 'Remove CS 200' }).click();
    await expect(colleague.getByLabel('Hide identical specifications')).toBeDisabled();
    await colleague.context().close();
  });
});

test('the filter fields follow the address', async ({ page }) => {
  await open(page, CUT_AND_STRIP);
  await askForWire(page, '50', '100');
  await expect(cardTitles(page)).toHaveText(['CS 900']);
  await page.getByRole('link', { name: 'Clear all filters' }).click();
  await expect(page.getByLabel('From').first()).toHaveValue('');
  await page.goBack();
  await expect(page.getByLabel('From').first()).toHaveValue('50');
});

test('the basket is in step across tabs, and outlives a product', async ({ page, context }) => {
  await open(page, CUT_AND_STRIP);
  const other = await context.newPage();
  await open(other, '/en/products');
  const stored = { classifications: [{ slug: 'cut-and-strip', products: [{ slug: 'cs-1', key: 'a' }] }] };
  await other.evaluate(([key, value]) => localStorage.setItem(key!, value!), [BASKET_KEY, JSON.stringify(stored)]);
  await expect(basketButton(page)).toHaveAccessibleName('Comparison list (1)');
  await compareButton(page, 'CS 200').click();
  await expect(basketButton(other)).toHaveAccessibleName('Comparison list (2)');

  await basketButton(other).click();
  await expect(other.getByRole('heading', { name: 'Not available' })).toBeVisible();
  await expectAccessible(other);
  await other.getByRole('button', { name: 'Remove cs-1' }).click();
  await other.getByRole('button', { name: 'Remove CS 200' }).click();
  await expect(compareButton(page, 'CS 200')).toHaveAttribute('aria-pressed', 'false');
});

test('the basket survives corrupt and full storage, and a failed request', async ({ page, expectedErrors }) => {
  expectedErrors.push(/products\.json/);
  await page.addInitScript((key) => {
    localStorage.setItem(key, '{"classifications":[');
    localStorage.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  }, BASKET_KEY);
  await page.route('**/products.json*', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await open(page, CUT_AND_STRIP);
  await compareButton(page, 'CS 200').click();
  await page.getByRole('button', { name: 'Compare now' }).click();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('columnheader', { name: 'CS 200' })).toBeVisible();
});

test("a product's lightbox works by keyboard", async ({ page }) => {
  await open(page, `${CUT_AND_STRIP}/cs-200`);
  await expectAccessible(page);
  const stage = page.getByRole('link', { name: 'Enlarge image' });
  await stage.press('Enter');
  const current = page.getByRole('dialog', { name: 'CS 200' }).locator('[aria-current]');
  await expect(current).toHaveAccessibleName(/Image 1 of/);
  await page.keyboard.press('ArrowRight');
  await expect(current).toHaveAccessibleName(/Image 2 of/);
  await page.keyboard.press('Escape');
  await expect(stage).toBeFocused();
});

test('the screens fit a narrow phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const path of ['products', 'products/wire-processing', 'products/cs-400', 'services', 'services/maintenance']) {
    await open(page, `/de/${path}`);
    expect([path, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([path, 320]);
  }
  await expectAccessible(page);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('filters and a comparison still work', async ({ page }) => {
    await page.goto(CUT_AND_STRIP);
    await askForWire(page, '0.35', '6');
    await expect(cardTitles(page)).toHaveText(['CS 200', 'CS 400']);

    await page.goto('/en/compare?p=cs-200&p=cs-400');
    await page.getByLabel('Hide identical specifications').check();
    await page.getByRole('button', { name: 'Show results' }).click();
    await expect(page).toHaveURL(/differences=true/);
    await expect(page.getByRole('columnheader')).toHaveCount(2);
  });
});
