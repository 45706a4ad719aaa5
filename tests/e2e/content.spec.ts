import { ACCOUNTS } from '../support/sign-in';
import { expect, expectAccessible, hydrated, open, PHONE, test } from './fixtures';
import { signIn } from './sign-in';

const TEMPLATES = [
  '/en',
  '/de/unternehmen',
  '/ja-jp/company/history',
  '/en/company/investors/key-figures',
  '/en/support/training',
  '/en/productronica',
  '/en/productronica/internal',
];
const STYLE_GUIDE = [
  '',
  '/buttons',
  '/colours',
  '/components',
  '/inputs',
  '/modules',
  '/pages/error',
  '/typography',
  '/tools/email-links',
].map((path) => `/style-guide${path}`);

test('pages are accessible and fit a 320 px screen', async ({ page }) => {
  test.slow();
  for (const address of [...TEMPLATES, ...STYLE_GUIDE]) {
    await test.step(address, async () => {
      await page.setViewportSize({ width: 1440, height: 900 });
      await open(page, address);
      await expectAccessible(page);
      await page.setViewportSize({ width: 320, height: 640 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    });
  }
});

test('the mega menu works by keyboard, and navigation moves the focus and remembers the scroll', async ({ page }) => {
  await open(page, '/en');
  const menu = page.getByRole('navigation', { name: 'Main navigation' });
  const company = menu.locator('summary', { hasText: 'Company' });
  await company.press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(menu.getByRole('link', { name: 'History' })).toBeHidden();

  await page.evaluate(() => scrollTo(0, 900));
  await company.dispatchEvent('click');
  await menu.getByRole('link', { name: 'History' }).dispatchEvent('click', { button: 0 });
  await expect(page).toHaveURL('/en/company/history');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('listitem')).toHaveCount(3);
  await expect(page).toHaveTitle(/History.*\| Veldara/);
  await expect(menu.getByRole('link', { name: 'History' })).toBeHidden();

  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(900);
});

test('the picker keeps the page and its query, and is remembered', async ({ page }) => {
  await open(page, '/en/company?tab=figures&page=2');
  await page.getByRole('banner').getByRole('button', { name: 'Country and language' }).click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Deutsch' }).first().click();
  await expect(page).toHaveURL('/de/unternehmen?tab=figures&page=2');
  await page.goto('/');
  await expect(page).toHaveURL('/de');
});

test.describe('in a Japanese browser on another continent', () => {
  test.use({ locale: 'ja-JP', timezoneId: 'Pacific/Honolulu' });

  test('a German page stays German, and the banner offers Japanese once, in Japanese', async ({ page }) => {
    await open(page, '/de/unternehmen');
    const banner = page.getByRole('complementary', { name: /お使いの言語/ });
    await expect(banner).toHaveAttribute('lang', 'ja');
    await expect(banner.getByRole('link', { name: '日本語' })).toHaveAttribute('href', '/ja-jp/company');
    await banner.getByRole('button').click();
    await open(page, '/de');
    await expect(banner).toBeHidden();
  });

  test('dates and numbers read the same after hydration', async ({ page, request }) => {
    const served = await (
      await request.get('/style-guide/typography', { headers: { 'accept-language': 'ja' } })
    ).text();
    await open(page, '/style-guide/typography');
    expect(served.replaceAll('<!-- -->', '')).toContain(await page.locator('p.figures').textContent());
  });
});

test.describe('on a phone without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('the menu, the picker and a password page all work', async ({ page }) => {
    await page.goto('/en');
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.locator('summary', { hasText: 'Company' }).click();
    await page.getByRole('link', { name: 'History' }).first().click();
    await page.getByRole('contentinfo').getByRole('button', { name: 'Country and language' }).click();
    await page.getByRole('link', { name: 'Deutsch' }).first().click();
    await expect(page).toHaveURL('/de/unternehmen/geschichte');

    await page.goto('/en/productronica/internal');
    await page.getByLabel('Password').fill('fair-demo');
    await page.getByRole('button', { name: 'Open page' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stand team briefing');
  });
});

test('a wrong password is told in a summary that takes the focus', async ({ page, expectedErrors }) => {
  expectedErrors.push(/401/);
  await open(page, '/en/productronica/internal');
  await page.getByLabel('Password').fill('wrong');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toBeFocused();
  await page.getByLabel('Password').fill('fair-demo');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stand team briefing');
});

test('a missing page shows Home, then 404', async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/);
  await open(page, '/en/no-such-page');
  await expect(page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('listitem')).toHaveText(['Home', '404']);
  await expectAccessible(page);
});

test("a third party's video loads only when asked for", async ({ page }) => {
  const asked: string[] = [];
  await page.route(/youtube/, (route) => (asked.push(route.request().url()), route.fulfill({ body: '' })));
  await open(page, '/en/support/training');
  await page.getByRole('link', { name: /Play video/ }).hover();
  expect(asked).toEqual([]);
  await page.getByRole('link', { name: /Play video/ }).click();
  await expect.poll(() => asked).toEqual([expect.stringContaining('youtube-nocookie.com/embed/')]);
});

test('a newer build loads the next page afresh', async ({ page }) => {
  await page.route('**/_build/latest.json?*', (route) => route.fulfill({ json: { id: 'newer' } }));
  await signIn(page, ACCOUNTS.customer, '/en/mykomax');
  await Promise.all([
    page.waitForResponse('**/_build/latest.json?*').then((response) => response.finished()),
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  ]);
  const loaded = page.waitForEvent('load');
  await page.getByRole('link', { name: 'Inventory', exact: true }).click();
  await loaded;
  await expect(page).toHaveURL('/en/mykomax/inventory');
});

test('a floating message hides itself after seven seconds', async ({ page }) => {
  await page.clock.install();
  await open(page, '/style-guide/components');
  await page.getByRole('button', { name: 'Show a floating message' }).click();
  await expect(page.getByText('hides itself')).toBeVisible();
  await page.clock.fastForward(7000);
  await expect(page.getByText('hides itself')).toBeHidden();
});

test('the email-links tool builds a link that finds its page', async ({ page }) => {
  await open(page, '/style-guide/tools/email-links');
  await page.getByLabel('Page').selectOption('page-company');
  await page.getByLabel('Country and language').selectOption('de');
  await page.getByRole('button', { name: 'Build link' }).click();
  await page.getByRole('link', { name: '/de/page-company?direct=true' }).click();
  await hydrated(page);
  await expect(page).toHaveURL('/de/unternehmen');
});

test("a phone's tool bar crowds no link, and leaves the end of the footer free", async ({ page }) => {
  await page.setViewportSize({ width: 412, height: 823 });
  await open(page, '/en/products/wire-processing/crimping');
  await expectAccessible(page);

  await page.evaluate(() => scrollTo({ top: document.documentElement.scrollHeight, behavior: 'instant' }));
  const footer = (await page.getByRole('contentinfo').boundingBox())!;
  const bar = (await page.locator('.side-buttons').boundingBox())!;
  expect(Math.abs(footer.y + footer.height - bar.y)).toBeLessThan(1);
});
