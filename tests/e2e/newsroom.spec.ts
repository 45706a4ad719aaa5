import { expect, expectAccessible, open, test } from './fixtures';

test('from the overview to a story, its share modal and its author', async ({ page }) => {
  await open(page, '/en/stories');
  await expectAccessible(page);
  await page.getByRole('navigation', { name: 'Categories' }).getByRole('link', { name: 'Customers' }).click();
  await expect(page).toHaveURL(/category=customers/);
  await page.getByRole('link', { name: 'A cabinet in thirteen hours' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A cabinet in thirteen hours');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Share' }).click();
  const modal = page.getByRole('dialog', { name: 'Share' });
  const shared = await modal.getByRole('link', { name: 'LinkedIn' }).getAttribute('href');
  expect(new URL(shared!).searchParams.get('url')).toBe(page.url());
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Jonas Wyss' }).first().click();
  await expect(page.getByRole('heading', { name: 'Stories by Jonas Wyss' })).toBeVisible();
  await expectAccessible(page);
});

test('releases are filtered, and their feed is well-formed', async ({ page }) => {
  await open(page, '/en/media-releases');
  await page.getByRole('link', { name: '2024', exact: true }).click();
  await expect(page).toHaveURL(/year=2024/);
  await page.getByRole('link', { name: 'Ad hoc only' }).click();
  await expect(page.getByRole('main').getByRole('heading', { level: 3 })).toHaveCount(2);
  await expectAccessible(page);

  const feed = await page.request.get((await page.getByRole('link', { name: 'Atom feed' }).getAttribute('href'))!);
  const parsed = await page.evaluate(
    (xml) => {
      const document = new DOMParser().parseFromString(xml, 'application/xml');
      return ['parsererror', 'entry'].map((name) => document.querySelectorAll(name).length);
    },
    await feed.text(),
  );
  expect(parsed).toEqual([0, 12]);
});

test('the news feed is unread until opened, and loads more after a failure', async ({ page, expectedErrors }) => {
  expectedErrors.push(/news-feed/);
  await open(page, '/en/company');
  await page.getByRole('button', { name: 'News feed (unread)' }).click();
  const panel = page.getByRole('dialog', { name: 'News feed' });
  await expect(panel.getByRole('listitem')).toHaveCount(10);
  await expectAccessible(page);

  await page.route('**/api/news-feed*', (route) => route.abort(), { times: 1 });
  await panel.getByRole('button', { name: 'Load more' }).click();
  await expect(panel.getByRole('alert')).toHaveText(/could not be loaded/);
  await panel.getByRole('button', { name: 'Try again' }).click();
  await expect(panel.getByRole('listitem').nth(10)).toBeFocused();
  await panel.getByRole('button', { name: 'Load more' }).click();
  await expect(panel.getByRole('listitem')).toHaveCount(25);
  await expect(panel.getByRole('button', { name: 'Load more' })).toHaveCount(0);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'News feed (unread)' })).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem('uapp-newsfeed-latest-read'))).toMatch(/holiday-service/);
});

test('an action link opens the news feed, which says when it is empty', async ({ page }) => {
  await page.route('**/api/news-feed*', (route) => route.fulfill({ json: { items: [], hasNextPage: false } }));
  await open(page, '/en/company');
  const menu = page.getByRole('banner');
  await menu.locator('summary', { hasText: 'Newsroom' }).click();
  await menu.getByRole('button', { name: 'News feed' }).click();
  await expect(page.getByRole('dialog', { name: 'News feed' })).toContainText('There is no news yet.');
});
