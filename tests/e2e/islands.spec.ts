import type { Page, Route } from '@playwright/test';
import { expect, open, test } from './fixtures';

const PRODUCT = '/en/products/wire-processing/cut-and-strip/cs-200';

/** Holds React back, as a slow line would. Resolves with the way to let it through. */
async function holdIslands(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/islands-*.js', (route) => released.then(() => route.continue()));
  return release;
}

test('a click on a sleeping island takes effect once it wakes, and the router is never loaded', async ({ page }) => {
  const scripts: string[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  const release = await holdIslands(page);
  await open(page, PRODUCT);
  const sheets = await page.locator('link[rel=stylesheet]').count();
  const second = page.getByRole('link', { name: /Image 2 of/ });
  await second.click();
  await expect(page).toHaveURL(PRODUCT);

  release();
  await expect(second).toHaveAttribute('aria-current', 'true');
  expect(scripts.filter((address) => address.includes('/shell-'))).toEqual([]);
  await expect(page.locator('link[rel=stylesheet]')).toHaveCount(sheets);
});

test('a sleeping form keeps what is typed, and is sent once', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  const posts: (string | null)[] = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.postData()));
  const release = await holdIslands(page);
  await open(page, '/en/enquiry/expert');
  const form = page.locator('main form');
  await form.getByLabel('Message').fill('Typed early');
  await form.getByLabel('Country').selectOption({ label: 'Japan' });
  await form.getByRole('button').dblclick();

  release();
  await expect(form.getByRole('alert')).toBeFocused();
  await expect(form.getByLabel('Message')).toHaveValue('Typed early');
  expect(posts).toEqual([expect.stringMatching(/Typed\+early.*country=JP/)]);
  await form.getByRole('link', { name: /first name/ }).click();
  await expect(form.getByLabel('First name')).toBeFocused();
});

test('what is typed into a sleeping search box gets its suggestions', async ({ page }) => {
  const release = await holdIslands(page);
  await open(page, '/en/search');
  await page.getByRole('combobox').fill('cs200');
  release();
  await expect(page.getByRole('option').first()).toContainText('CS 200', { timeout: 30_000 });
});

test('what is typed while the search dialog is on its way reaches its field', async ({ page }) => {
  const release = await holdIslands(page);
  await open(page, PRODUCT);
  await page.locator('[data-opens=search-dialog]').click();
  await page.keyboard.type('cs 21');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('00');
  release();
  await expect(page.getByRole('combobox')).toHaveValue('cs 200');
  await expect(page.getByRole('option').first()).toContainText('CS 200', { timeout: 30_000 });
  await page.keyboard.type('x');
  await expect(page.getByRole('combobox')).toHaveValue('cs 200x');
});

test('a word that an input method is composing when the search dialog comes is finished first', async ({ page }) => {
  const release = await holdIslands(page);
  await open(page, PRODUCT);
  const opener = page.locator('[data-opens=search-dialog]');
  await opener.click();
  const inputMethod = await page.context().newCDPSession(page);
  await inputMethod.send('Input.imeSetComposition', { text: 'あっちゃく', selectionStart: 5, selectionEnd: 5 });
  const loading = page.waitForResponse('**/assets/islands-*.js');
  release();
  await page.evaluate(`import('${(await loading).url()}').then(() => new Promise(requestAnimationFrame))`);
  await inputMethod.send('Input.insertText', { text: '圧着' });
  await expect(page.getByRole('combobox')).toHaveValue('圧着');

  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(opener).toBeFocused();
});

test('a search that is sent before its dialog has come shows its results', async ({ page }) => {
  const release = await holdIslands(page);
  await open(page, PRODUCT);
  await page.locator('[data-opens=search-dialog]').click();
  await page.keyboard.type('crimp\n');
  release();
  await expect(page).toHaveURL('/en/search?q=crimp');
});

test('back and at once forward again shows the variant of the address', async ({ page }) => {
  await open(page, PRODUCT);
  const variant = page.locator('#specifications .variant-links a').nth(1);
  await variant.click();
  await expect(variant).toHaveAttribute('aria-current', 'true');

  const earlier = new Promise<Route>((resolve) => void page.route(`**${PRODUCT}`, resolve));
  await page.goBack();
  const held = await earlier;
  await page.goForward();
  await held.continue();
  await expect(page.locator('.loading-indicator[data-loading]')).toHaveCount(0);
  await expect(variant).toHaveAttribute('aria-current', 'true');
});

test('where an island cannot be loaded, its link and its form work as plain HTML', async ({ page, expectedErrors }) => {
  expectedErrors.push(/islands-|status of 400/);
  await page.route('**/assets/islands-*.js', (route) => route.fulfill({ status: 404 }));
  await open(page, PRODUCT);
  await page.getByRole('link', { name: 'Send an enquiry' }).click();
  await expect(page).toHaveURL(/\/en\/enquiry\/expert\?.*subject=CS/);
  await page.getByRole('button', { name: 'Send enquiry' }).click();
  await expect(page.getByRole('alert')).toContainText('first name');
});

test('another variant shows in place, with scroll and focus kept, and the picker and the enquiry follow', async ({
  page,
}) => {
  await open(page, PRODUCT);
  await page.getByRole('link', { name: /Image 2 of/ }).click();
  const variant = page.locator('#specifications .variant-links a').nth(1);
  await variant.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await variant.press('Enter');

  await expect(variant).toHaveAttribute('aria-current', 'true');
  await expect(variant).toBeFocused();
  expect(Math.abs((await page.evaluate(() => scrollY)) - scrolled)).toBeLessThan(100);
  await expect(page.locator('.locale-picker a').first()).toHaveAttribute('href', /\?variant=/);
  await page.locator('.side-buttons').getByRole('link', { name: 'Talk to an Expert' }).click();
  await expect(page.getByLabel('Subject')).toHaveValue(new RegExp((await variant.textContent())!));
});

test('the expert panel keeps its text from page to page', async ({ page }) => {
  const openPanel = () => page.locator('.side-buttons').getByRole('link', { name: 'Talk to an Expert' }).click();
  await open(page, PRODUCT);
  await openPanel();
  await page.getByLabel('Message').fill('Half a thought');
  await open(page, '/en/company');
  await openPanel();
  await expect(page.getByLabel('Message')).toHaveValue('Half a thought');
});
