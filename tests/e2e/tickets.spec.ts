import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { mailTo } from '../support/mailbox';
import { jpeg, OWN_MACHINE } from '../support/portal-fixtures';
import { ROOT } from '../support/processes';
import { ACCOUNTS } from '../support/sign-in';
import { expect, expectAccessible, hydrated, inBothModes, open, PHONE, test } from './fixtures';
import { signIn, signInAgain, submitLogin } from './sign-in';

const NEW_TICKET = `/en/mykomax/tickets/newticket?machine=${OWN_MACHINE}`;
const PHOTO = { name: '故障 Störung.jpg', mimeType: 'image/jpeg', buffer: jpeg() };

test.use({ viewport: PHONE });

const send = (page: Page) => page.getByRole('button', { name: 'Send ticket' }).click();

async function write(page: Page, subject: string) {
  await page.getByLabel('Subject').fill(subject);
  await page.getByLabel('Description').fill('The blade stays closed.');
}

inBothModes(() => {
  test('from a stopped machine to an answered ticket', async ({ page, browser, site }) => {
    await open(page, `/m/${OWN_MACHINE}`);
    await expect(page.getByRole('link', { name: /Operating manual/ })).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Report a problem' }).click();
    await submitLogin(page, ACCOUNTS.customer);
    await expect(page.getByLabel('Machine concerned')).toHaveValue(OWN_MACHINE, { timeout: 30_000 });
    await hydrated(page);
    await page.getByLabel('Production stopped').check();
    await write(page, 'Stopped in mid-cut');

    const connection = new EventEmitter();
    const released = once(connection, 'released');
    await page.route('**/api/uploads?*', (route) => released.then(() => route.continue()));
    await page.getByLabel('Photos and videos').setInputFiles(join(ROOT, 'demo/media/video/cut-and-strip.webm'));
    await send(page);
    await expect(page.getByRole('progressbar', { name: 'cut-and-strip.webm' })).toBeVisible();
    await expectAccessible(page);
    connection.emit('released');

    await expect(page.getByText('will reply within 24 hours.')).toBeVisible();
    await expect(page.locator('main video')).toHaveJSProperty('readyState', 4);
    await expectAccessible(page);

    const { link } = await mailTo(site, ACCOUNTS.employee, ({ subject }) => subject.includes('Stopped in mid-cut'));
    const desk = await (await browser.newContext({ baseURL: site.origin })).newPage();
    await signIn(desk, ACCOUNTS.employee, '/en/mykomax/tickets/list');
    await expectAccessible(desk);
    await desk.getByRole('link', { name: 'Stopped in mid-cut' }).click();
    await expect(desk).toHaveURL(link!);
    await desk.getByLabel('Reply').fill('Please release the blade lock.');
    await desk.getByLabel('Status').selectOption('Waiting for customer');
    await desk.getByRole('button', { name: 'Send' }).click();
    await expect(desk.getByLabel('Reply')).toHaveValue('');
    await desk.context().close();

    const answer = await mailTo(site, ACCOUNTS.customer, ({ text }) => text.includes('Please release the blade lock.'));
    await open(page, answer.link!);
    await expect(page.getByText('Please release the blade lock.')).toBeVisible();
    await page.locator('summary', { hasText: 'Close ticket' }).click();
    await page.getByLabel('Solved by Veldara').check();
    await page.getByRole('button', { name: 'Close ticket' }).click();
    await expect(page.getByText('You can reopen it until')).toBeVisible();
  });
});

test('a half-written ticket survives a wrong file, a reload, a lost connection and a new sign-in', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/415/, /ERR_INTERNET_DISCONNECTED|ERR_FAILED/);
  await signIn(page, ACCOUNTS.customer, NEW_TICKET);
  await write(page, 'Half written');
  await page.getByLabel('Question').check();
  await page
    .getByLabel('Photos and videos')
    .setInputFiles([PHOTO, { ...PHOTO, name: 'notes.jpg', buffer: Buffer.from('Only text') }]);
  await expect(page.getByText('Only images and videos can be attached.')).toBeVisible();
  await expect(page.locator('[data-state=arrived]')).toContainText(PHOTO.name);
  await send(page);
  await expect(page.getByText('Nothing has been sent yet.')).toBeFocused();

  async function expectDraft() {
    await expect(page.getByLabel('Subject')).toHaveValue('Half written', { timeout: 30_000 });
    await expect(page.getByLabel('Question')).toBeChecked();
    await expect(page.locator('[data-state=arrived]')).toContainText(PHOTO.name);
  }
  await page.reload();
  await expectDraft();

  await context.setOffline(true);
  await send(page);
  await expect(page.getByText('There is no connection.')).toBeVisible();
  await expectDraft();
  await context.setOffline(false);

  await signInAgain(page, ACCOUNTS.admin, NEW_TICKET);
  await expect(page.getByLabel('Subject')).toHaveValue('');
  await context.clearCookies();
  await send(page);
  await submitLogin(page, ACCOUNTS.customer);
  await expectDraft();

  // The ticket arrives, but the answer does not.
  await page.route('**/newticket.data*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await send(page);
  await expect(page.getByText('There is no connection.')).toBeVisible();
  await send(page);
  await expect(page.getByRole('heading', { name: 'Half written' })).toBeVisible();

  await open(page, '/en/mykomax/tickets/list?text=Half+written');
  await expect(page.getByRole('link', { name: 'Half written' })).toHaveCount(1);
  await page.getByRole('link', { name: 'New ticket' }).click();
  await expect(page.getByLabel('Subject')).toHaveValue('');
});

test('the inventory leads to a machine and its printable label', async ({ page }) => {
  await signIn(page, ACCOUNTS.customer, '/en/mykomax/inventory');
  await expectAccessible(page);
  await page.getByRole('searchbox', { name: 'Search machines' }).fill('0187');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Machines: 1')).toBeVisible();
  await page.getByRole('link', { name: 'Cutting cell 1' }).click();
  await expect(page.getByRole('link', { name: 'Annual maintenance and calibration' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'QR label' }).click();
  await expect(page.locator('.machine-label')).toContainText(`/m/${OWN_MACHINE}`);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body :is(a, button, h1):visible')).toHaveCount(0);
});

test('what is entered before the scripts arrive stays, also beside an older draft', async ({ page }) => {
  const blank = '/en/mykomax/tickets/newticket';
  async function enterEarly(enter: () => Promise<unknown>) {
    const connection = new EventEmitter();
    const released = once(connection, 'released');
    await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
    await page.goto(blank, { waitUntil: 'commit' });
    await enter();
    connection.emit('released');
    await hydrated(page);
    await page.unrouteAll({ behavior: 'wait' });
  }
  await signIn(page, ACCOUNTS.customer, blank);

  await enterEarly(() => page.getByLabel('Machine concerned').selectOption(OWN_MACHINE));
  await write(page, 'The older draft');
  await expect(page.getByLabel('Machine concerned')).toHaveValue(OWN_MACHINE);

  await enterEarly(async () => {
    await page.getByLabel('Subject').fill('Typed early');
    await page.getByLabel('Photos and videos').setInputFiles(PHOTO);
  });
  await expect(page.locator('[data-state=arrived]')).toHaveCount(1);
  await expect(page.getByLabel('Description')).toHaveValue('The blade stays closed.');
  await expect(page.getByLabel('Subject')).toHaveValue('Typed early');
});

test('a photo attached offline goes with the ticket, and an unsent comment with its closing', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED|ERR_FAILED/);
  await signIn(page, ACCOUNTS.customer, NEW_TICKET);
  await write(page, 'Written in the cellar');
  await context.setOffline(true);
  await page.getByLabel('Photos and videos').setInputFiles(PHOTO);
  await expect(page.locator('[data-state=refused]')).toContainText('There is no connection.');
  await context.setOffline(false);
  await send(page);
  await expect(page.getByRole('heading', { name: 'Written in the cellar' })).toBeVisible();
  await expect(page.locator('main a[href*="/attachments/"]')).not.toHaveCount(0);

  const comment = page.locator('form:has([name=intent][value=comment]) textarea');
  await page.locator('summary', { hasText: 'Close ticket' }).click();
  await page.getByLabel('Solved by Veldara').check();
  await page.getByLabel('Note').fill('Thank you.');
  await comment.fill('It was the sensor.');
  await page.getByLabel('Photos and videos').setInputFiles({ ...PHOTO, name: 'sensor.jpg' });
  await page.getByRole('button', { name: 'Close ticket' }).click();
  await expect(page.getByText('You can reopen it until')).toBeVisible();
  await expect(page.locator('.conversation > li').last()).toContainText(
    /UTC\+\d.*It was the sensor\.\s+Thank you\..*sensor\.jpg/s,
  );

  await page.locator('summary', { hasText: 'Reopen ticket' }).click();
  await page.getByRole('button', { name: 'Reopen ticket' }).click();
  await expect(comment).toHaveValue('');
});

test('a draft stays with its machine, names an interrupted upload, and goes with signing out', async ({ page }) => {
  const drafts = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('ticket-draft')).length);
  await signIn(page, ACCOUNTS.customer, NEW_TICKET);
  await write(page, 'About the first');
  await page.route('**/api/uploads?*', () => undefined);
  await page.getByLabel('Photos and videos').setInputFiles(PHOTO);
  const other = await page
    .getByLabel('Machine concerned')
    .locator(`option:not([value=""], [value="${OWN_MACHINE}"])`)
    .first()
    .getAttribute('value');

  await open(page, NEW_TICKET.replace(OWN_MACHINE, other!));
  await expect(page.getByLabel('Subject')).toHaveValue('');
  await write(page, 'About the second');
  await open(page, NEW_TICKET);
  await expect(page.getByLabel('Subject')).toHaveValue('About the first');
  await expect(page.locator('[data-state=refused]')).toContainText('The upload was interrupted.');
  expect(await drafts()).toBe(2);

  await open(page, '/en/mykomax/logout');
  expect(await drafts()).toBe(0);
});

test('a comment cut off by the closing of its ticket comes back in the reopen form', async ({
  page,
  browser,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 4\d\d/);
  await signIn(page, ACCOUNTS.customer, NEW_TICKET);
  await write(page, 'Closed meanwhile');
  await send(page);
  await expect(page.getByRole('heading', { name: 'Closed meanwhile' })).toBeVisible();
  const comment = page.locator('form:has([name=intent][value=comment]) textarea');
  await comment.fill('It has stopped again.');
  await page.getByLabel('Photos and videos').setInputFiles(PHOTO);
  await expect(page.locator('[data-state=arrived]')).toHaveCount(1);

  const desk = await (await browser.newContext({ baseURL: site.origin })).newPage();
  await signIn(desk, ACCOUNTS.employee, new URL(page.url()).pathname);
  await desk.getByLabel('Status').selectOption('closed');
  await desk.getByRole('button', { name: 'Send' }).click();
  await expect(desk).toHaveURL(/\?/);
  await desk.context().close();

  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(page.getByText('closed in the meantime')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Note')).toHaveValue('It has stopped again.');
  await page.getByRole('button', { name: 'Reopen ticket' }).click();
  await expect(page.locator('.conversation > li').last()).toContainText(/It has stopped again\..*Störung\.jpg/s);
  await expect(comment).toHaveValue('');
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de' });

  test('the language offer stays out of the customer area', async ({ page }) => {
    await signIn(page, ACCOUNTS.customer, NEW_TICKET);
    await open(page, '/en/company');
    await page.getByRole('button', { name: 'Decline' }).click();
    const offer = page.locator('.language-banner');
    await expect(offer).toBeVisible();
    await open(page, NEW_TICKET);
    await expect(offer).toBeAttached();
    await expect(offer).toBeHidden();
  });
});
