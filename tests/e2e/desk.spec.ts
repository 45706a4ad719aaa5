import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { mailTo } from '../support/mailbox';
import { jpeg, OWN_MACHINE } from '../support/portal-fixtures';
import { ROOT } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServerProcess, type TestServer } from '../support/server';
import { ACCOUNTS } from '../support/sign-in';
import { expect, expectAccessible, open, PHONE, test } from './fixtures';
import { signIn, signInAgain } from './sign-in';

const TICKETS = '/en/mykomax/tickets';

// Summer time begins on March's last Sunday. A year to come, since a browser drops cookies from the past.
const YEAR = new Date().getFullYear() + 2;
const SUNDAY = 31 - new Date(Date.UTC(YEAR, 2, 31)).getUTCDay();
const utc = (daysAfterSunday: number, hour: number) => Date.UTC(YEAR, 2, SUNDAY + daysAfterSunday, hour);
const [FRIDAY, MONDAY] = [-2, 1];
const mondayAt = (time: string) => new RegExp(`\\b${new Date(utc(MONDAY, 0)).getUTCDate()}\\b.*${YEAR}.*\\b${time}\\b`);

async function setUp(desk: Page) {
  const dialog = desk.getByRole('dialog');
  async function save() {
    await expectAccessible(desk);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toBeHidden();
  }
  await desk.getByRole('button', { name: 'Add a team' }).click();
  await dialog.getByLabel('Name', { exact: true }).fill('Alps');
  await dialog.getByLabel("Customers' countries").fill('CH, AT');
  await dialog.getByLabel('Time zone').selectOption('Europe/Zurich');
  await save();
  await desk.getByRole('button', { name: 'Change the targets' }).click();
  const urgent = dialog.getByRole('group', { name: 'Urgent' });
  await urgent.getByLabel('First reply').fill('2');
  await urgent.getByLabel('Next reply').fill('3');
  await urgent.getByLabel('Solution').fill('8');
  await save();
}

const folder = scratchFolder();
const CLOCK_FILE = join(folder, 'clock');
let site: TestServer;

function moveTo(instant: number) {
  writeFileSync(`${CLOCK_FILE}.next`, String(instant - Date.now()));
  renameSync(`${CLOCK_FILE}.next`, CLOCK_FILE);
}

test.beforeAll(async () => {
  moveTo(utc(FRIDAY, 18));
  const NODE_OPTIONS = `--import=${join(ROOT, 'tests/support/moved-clock.js')}`;
  site = await startServerProcess('embedded', { CLOCK_FILE, NODE_OPTIONS });
});
test.afterAll(() => site.stop().then(() => removeFolder(folder)));

test('a ticket from Friday evening to its rating, across the change to summer time', async ({ browser }) => {
  const context = (options: object) => browser.newContext({ baseURL: site.origin, ...options });
  const phone = await (await context({ viewport: PHONE, timezoneId: 'Europe/Helsinki' })).newPage();
  const desk = await (await context({ timezoneId: 'Europe/Zurich' })).newPage();

  await signIn(desk, ACCOUNTS.employee, `${TICKETS}/rules`);
  await setUp(desk);

  await signIn(phone, ACCOUNTS.customer);
  await open(phone, `/m/${OWN_MACHINE}`);
  await phone.getByRole('link', { name: 'Report a problem' }).click();
  await phone.getByLabel('Production stopped').check();
  await phone.getByLabel('Subject').fill('Stopped on Friday');
  await phone.getByLabel('Description').fill('The blade stays closed.');
  await phone.getByRole('button', { name: 'Send ticket' }).click();
  await expect(phone.getByText('You can expect our answer')).toHaveText(mondayAt('11:00'));
  const ticket = new URL(phone.url()).pathname;

  moveTo(utc(MONDAY, 7));
  await signInAgain(desk, ACCOUNTS.employee, `${TICKETS}/list?view=unassigned`);
  await expect(desk.getByRole('row', { name: /Stopped on Friday/ })).toContainText(/Alps/);
  await expectAccessible(desk);
  await desk.getByRole('link', { name: 'Stopped on Friday' }).click();
  const due = (name: string) => desk.locator(`dt:text-is("${name}") + dd`);
  await expect(due('Reply due')).toHaveText(mondayAt('10:00'));
  await expect(due('Solution due')).toHaveText(mondayAt('16:00'));

  await desk.getByRole('button', { name: 'Internal note' }).click();
  await desk.getByRole('textbox', { name: 'Internal note' }).fill('Probably the blade lock again.');
  await desk.getByRole('button', { name: 'Add note' }).click();
  await expect(desk.locator('.conversation')).toContainText('Probably the blade lock again.');
  await expectAccessible(desk);
  async function reply(text: string, status: string) {
    await desk.getByRole('button', { name: 'Reply to the customer' }).click();
    await desk.getByRole('textbox', { name: 'Reply' }).fill(text);
    await desk.getByLabel('Status').selectOption(status);
    await desk.getByRole('button', { name: 'Send', exact: true }).click();
    await expect(desk.locator('.conversation')).toContainText(text);
    await mailTo(site, ACCOUNTS.customer, (mail) => mail.text.includes(text));
  }
  await reply('Please send a photo of the lock.', 'waitingForCustomer');
  await expect(due('Solution due')).toHaveCount(0);

  moveTo(utc(MONDAY, 8));
  await open(phone, '/demo/mail');
  const letter = phone.getByRole('article').filter({ hasText: 'Please send a photo' });
  await letter.locator('summary').click();
  await letter.getByLabel('Reply').fill('Here it is.');
  await letter.locator('[type=file]').setInputFiles({ name: 'lock.jpg', mimeType: 'image/jpeg', buffer: jpeg() });
  await letter.getByRole('button', { name: 'Send' }).click();
  await expect(letter).toContainText('The ticket has been updated.');

  moveTo(utc(MONDAY, 10));
  await signInAgain(desk, ACCOUNTS.employee, `${TICKETS}/list?view=mine&text=Friday`);
  await expect(desk.getByRole('row', { name: /Stopped on Friday/ })).toContainText('New answer');
  await desk.getByRole('link', { name: 'Stopped on Friday' }).click();
  const answer = desk.locator('.conversation > li').last();
  await expect(answer).toContainText(/Here it is\..*lock\.jpg/s);
  await expect(answer).not.toContainText('Please send');
  await expect(due('Reply due')).toHaveText(mondayAt('13:00'));
  await reply('Turn the lock to the left.', 'closed');

  await phone.context().clearCookies();
  const closing = await mailTo(site, ACCOUNTS.customer, (mail) => mail.text.includes('Turn the lock'));
  await open(phone, /4 of 5\n(\S+)/.exec(closing.text)![1]);
  await expect(phone.getByRole('button', { name: 'Rate 4 of 5' })).toBeVisible();
  await expectAccessible(phone);
  await phone.mouse.move(20, 20);
  await expect(phone.getByRole('heading', { name: 'Thank you for your rating.' })).toBeVisible();
  await signInAgain(phone, ACCOUNTS.customer, ticket);
  await expect(phone.getByRole('button', { name: '4 of 5' })).toHaveAttribute('aria-pressed', 'true');
  await expect(phone.locator('main')).not.toContainText('Probably');
  await expectAccessible(phone);

  await open(desk, `${TICKETS}/reports`);
  await expect(desk.locator('.report-totals dd')).toHaveText(['1', '1', '1', '3', '100', '0', '4']);
  await expectAccessible(desk);
  await desk.locator('.report-totals').getByRole('link', { name: '100' }).click();
  await expect(desk.locator('tbody tr')).toHaveText([/Stopped on Friday/]);
  await Promise.all([phone.context().close(), desk.context().close()]);
});
