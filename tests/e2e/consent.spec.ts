import type { Page } from '@playwright/test';
import { expect, expectAccessible, hydrated, open, PHONE, test } from './fixtures';
import { signIn } from './sign-in';

const banner = (page: Page) => page.getByRole('region', { name: 'Consent to analytics' });
const script = (page: Page) => page.locator('script[src$="/demo/tracking.js"]');
const pageViews = (page: Page) => page.evaluate<object[]>('window.dataLayer');
const viewCount = async (page: Page) => (await pageViews(page))?.length;

/** The script is added in the same turn as the page view, so by now it would be there. */
async function expectUntracked(page: Page) {
  await expect.poll(() => viewCount(page)).toBe(1);
  await expect(script(page)).toHaveCount(0);
}

async function accept(page: Page) {
  await banner(page).getByRole('button', { name: 'Accept' }).click();
  await expect(script(page)).toHaveCount(1);
}

test('no script loads before consent, after declining, or once consent is withdrawn', async ({ page }) => {
  await open(page, '/en/company');
  await expect(banner(page)).toBeVisible();
  await expectAccessible(page);
  await expectUntracked(page);
  await banner(page).getByRole('button', { name: 'Decline' }).click();
  await open(page, '/en/company');
  await expectUntracked(page);
  await expect(banner(page)).toBeHidden();

  const choose = async (name: string) => {
    await page.getByRole('button', { name: 'Privacy settings' }).click();
    await page.getByRole('dialog').getByRole('button', { name }).click();
  };
  await Promise.all([page.waitForEvent('console', (line) => line.text().includes('is running')), choose('Accept')]);
  await Promise.all([page.waitForEvent('load'), choose('Decline')]);
  await expectUntracked(page);
});

test('withdrawing consent in another tab silences the script and keeps a half-typed form', async ({
  page,
  context,
}) => {
  await open(page, '/en/enquiry/expert');
  await accept(page);
  await page.locator('main textarea').fill('Half a question');

  const other = await context.newPage();
  await open(other, '/en/company');
  await other.getByRole('button', { name: 'Privacy settings' }).click();
  await other.getByRole('dialog').getByRole('button', { name: 'Decline' }).click();

  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveCount(1);
  await expect(page.locator('main textarea')).toHaveValue('Half a question');
  await Promise.all([page.waitForEvent('load'), page.locator('footer a[href="/en/privacy"]').click()]);
  await expectUntracked(page);
});

test.describe('for a browser in another language', () => {
  test.use({ locale: 'de-DE', viewport: PHONE });

  test('a phone asks one question at a time', async ({ page }) => {
    await open(page, '/en');
    await expect(banner(page)).toBeVisible();
    await expect(page.locator('.language-banner')).toBeHidden();
    await banner(page).getByRole('button', { name: 'Decline' }).click();
    await expect(page.locator('.language-banner')).toBeVisible();
  });
});

test('each navigation puts one page view on the data layer, and a prefetch none', async ({ page }) => {
  const view = (path: string) => ({ event: 'kudex.page-view', path, site: 'main', locale: 'en' });
  await open(page, '/en/company');
  const link = page.locator('footer a[href="/en/media-releases"]');
  await link.hover();
  await expect(page.locator('script[type=speculationrules]')).toHaveCount(1);
  expect(await pageViews(page)).toMatchObject([view('/en/company')]);

  await link.click();
  await hydrated(page);
  await page.getByRole('link', { name: 'Ad hoc only' }).click();
  await expect.poll(() => pageViews(page)).toMatchObject([view('/en/media-releases'), view('/en/media-releases')]);
});

test('testing mode is remembered, and suppresses the script despite consent', async ({ page }) => {
  await open(page, '/en/company');
  await accept(page);
  for (const address of ['/en/company?testing=true', '/en/company']) {
    await open(page, address);
    await expectUntracked(page);
  }
  await open(page, '/en/company?testing=false');
  await expect(script(page)).toHaveCount(1);
});

test('analytics never learn a secret address', async ({ page }) => {
  const token = 'k7Qm2xVd9RtL4pWz';
  await open(page, '/en/wirepro-expo-2024');
  await accept(page);
  await open(page, `/en/wirepro-expo-2024/${token}`);
  await expectUntracked(page);
  expect(JSON.stringify(await pageViews(page))).not.toContain(token);

  await Promise.all([page.waitForEvent('load'), page.locator('footer a[href$="/privacy"]').first().click()]);
  expect(await page.evaluate(() => document.referrer)).not.toContain(token);
});

test('the script never runs in the customer area, however the visitor gets there', async ({ page }) => {
  await signIn(page, 'customer@example.com');
  await page.locator('footer a[href="/en/privacy"]').click();
  await accept(page);
  expect(JSON.stringify(await pageViews(page))).not.toContain('mykomax');
  await Promise.all([page.waitForEvent('load'), page.evaluate('history.back()')]);
  await expectUntracked(page);

  await open(page, '/en/company');
  await expect(script(page)).toHaveCount(1);
  // An editor's link to the customer area.
  const link = page.locator('footer a[href="/en/privacy"]');
  await link.evaluate((anchor) => anchor.setAttribute('href', '/en/mykomax'));
  await Promise.all([page.waitForEvent('load'), page.locator('footer a[href="/en/mykomax"]').first().click()]);
  await hydrated(page);
  await expect(page).toHaveURL('/en/mykomax');
  await expectUntracked(page);
});

test('on a phone the banner covers neither the main action nor the side buttons', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, '/en');
  const { y: top, height } = (await banner(page).boundingBox())!;
  expect(height).toBeLessThan(PHONE.height / 10);
  for (const control of [page.locator('main .button').first(), page.locator('.side-buttons')]) {
    const lowerEdge = () => control.evaluate((element) => element.getBoundingClientRect().bottom);
    await expect.poll(lowerEdge).toBeLessThanOrEqual(top);
  }
  // As a bar from edge to edge, they lie on no line of text.
  expect(await page.locator('.side-buttons').boundingBox()).toMatchObject({ x: 0, width: PHONE.width });

  await page.evaluate(() => scrollTo(0, 1500));
  for (const bar of ['.header', '.side-buttons']) {
    await page
      .locator(`${bar} :is(a, button)`)
      .first()
      .evaluate((first) => first.focus({ preventScroll: true }));
    await page.keyboard.press('Tab');
    expect([bar, await page.evaluate(() => scrollY)]).toEqual([bar, 1500]);
  }
});

test("at the end of a phone's page the banner can still be answered", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, '/en');
  await page.evaluate(() => scrollTo({ top: document.documentElement.scrollHeight, behavior: 'instant' }));
  const bar = (await page.locator('.side-buttons').boundingBox())!;
  const { y: top } = (await banner(page).boundingBox())!;
  expect(Math.abs(bar.y + bar.height - top)).toBeLessThan(1);
});
