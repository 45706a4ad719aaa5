import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { SECOND } from '~/domain/shared/clock';
import { headingOf } from '../support/html';
import { startServer, type TestServer } from '../support/server';
import { unlockEditor } from './editor';
import { expect, expectAccessible, hydrated, inBothModes, open, PHONE, test } from './fixtures';

const previewHeading = (page: Page) => page.frameLocator('iframe').getByRole('heading', { level: 1 });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

inBothModes(() => {
  test('an editor finds a draft and previews it', async ({ page }) => {
    await open(page, '/en/editor');
    await expectAccessible(page);
    await unlockEditor(page);

    const tree = page.getByRole('navigation', { name: 'Pages' });
    await page.getByLabel('Only with pending changes').check();
    await page.getByLabel('Find a page').fill('outlook');
    await expect(tree.getByRole('link')).toHaveText([/^Company/, /^Outlook 2030\s*Unpublished$/]);
    await tree.getByRole('link', { name: /Outlook 2030/ }).click();
    await expect(previewHeading(page)).toHaveText('Outlook 2030');

    // The frame is then in view long before it has loaded.
    await page.route(/\/assets\/entry\.client-/, () => undefined);
    await page.getByLabel('Language', { exact: true }).selectOption('de');
    await expect(previewHeading(page)).toHaveText('Ausblick 2030');
    await page.getByRole('link', { name: 'Phone' }).click();
    await expect.poll(() => previewHeading(page).evaluate(() => innerWidth)).toBe(PHONE.width);
    await page.getByRole('link', { name: 'Desktop' }).click();

    // By keyboard: Playwright misplaces a click within a scaled frame.
    const trail = page.frameLocator('iframe').getByRole('navigation', { name: 'Navigationspfad' });
    await trail.getByRole('link', { name: 'Unternehmen' }).press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Company');

    await page.getByLabel('Site', { exact: true }).selectOption('brand-portal');
    await page.getByLabel('Only with pending changes').uncheck();
    await page.getByLabel('Find a page').fill('');
    await tree.getByRole('link', { name: /Tessaro/ }).click();
    await expect(previewHeading(page)).toContainText('Tessaro');

    await button(page, 'Lock').click();
    await expect(page.getByLabel('Password')).toBeVisible();
  });
});

/** For a test that changes what is published, and so cannot share its server. */
const publishingTest = test.extend<{ server: TestServer }>({
  server: async ({ mode }, use) => {
    const server = await startServer(mode);
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.origin),
});

publishingTest('a draft is exported, translated, published at a set time and taken back', async ({ page, server }) => {
  const visitorSees = async (address: string) => {
    const { status, text } = await server.client().follow(address);
    return status === 200 ? headingOf(text) : status;
  };
  const visitorFinds = async () =>
    (await server.client().send('/en/search?q=outlook')).text.includes('/company/outlook');
  const workspace = '/en/editor?page=page-outlook&stage=DRAFT';

  await unlockEditor(page, workspace);
  await page.getByLabel('Include translated text').check();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export XLIFF').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(await visitorSees('/en/company/outlook')).toBe(404);

  const translated = exported.replaceAll(/<source>(.*?)<\/source>/gs, (whole, source: string) => {
    const target = source.replace('Outlook 2030', 'Perspektive 2030').replace(/^outlook$/, 'ausblick');
    return `${whole}<target>${target}</target>`;
  });
  await page.getByRole('link', { name: 'Import XLIFF' }).click();
  await page
    .getByLabel('Translated files')
    .setInputFiles({ name: 'de.xlf', mimeType: 'application/xml', buffer: Buffer.from(translated) });
  await button(page, 'Show preview').click();
  await button(page, 'Import as draft').click();
  await page.getByRole('link', { name: 'Open draft' }).click();
  await expect(previewHeading(page)).toHaveText('Perspektive 2030');
  expect(await visitorSees('/de/unternehmen/ausblick')).toBe(404);

  await hydrated(page);
  await page.getByRole('checkbox', { name: 'All languages' }).check();
  await button(page, 'Publish').click();
  await page.getByLabel('At a set time').check();
  const soon = new Date(Date.now() + 10 * SECOND).toLocaleString('sv', { timeZone: 'Europe/Zurich' });
  await page.getByLabel('Date and time').fill(soon.replace(' ', 'T').replace(/:00$/, ''));
  await button(page, 'Confirm').click();
  await expect(page.getByText('Publish: English, German')).toBeVisible();
  expect(await visitorSees('/de/unternehmen/ausblick')).toBe(404);

  await expect.poll(() => visitorSees('/de/unternehmen/ausblick')).toBe('Perspektive 2030');
  expect(await visitorSees('/en/company/outlook')).toBe('Outlook 2030');
  await expect.poll(visitorFinds).toBe(true);

  await button(page, 'Go back to the previous version').click();
  await expect(page.getByRole('dialog').getByText('Page not found')).toHaveCount(2);
  await button(page, 'Confirm').click();
  await expect(page.getByText('Visitors now see the change')).toBeVisible();
  expect(await visitorSees('/de/unternehmen/ausblick')).toBe(404);
  expect(await visitorSees('/en/company/outlook')).toBe(404);
  await expect.poll(visitorFinds).toBe(false);
});

test('the workspace and its review are accessible, and outlast a lost connection', async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await unlockEditor(page, '/en/editor?page=page-outlook');
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await button(page, 'Publish').click();
  await page.getByLabel('At a set time').check();
  await expectAccessible(page);

  await page.route('**/publication/**', (route) => route.abort());
  await button(page, 'Confirm').click();
  await expect(page.getByRole('dialog')).toContainText('There is no connection.');
});
