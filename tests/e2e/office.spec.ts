import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { EXPERT } from '../support/enquiry-fixtures';
import { startServer } from '../support/server';
import { ACCOUNTS } from '../support/sign-in';
import { STAFF } from '../support/staff';
import { startWebhookReceiver } from '../support/webhook-receiver';
import { expect, expectAccessible, hydrated, open, PHONE, test as withSite } from './fixtures';
import { signIn } from './sign-in';
import { signInAsStaff } from './writing';

const test = withSite.extend<{ crm: Awaited<ReturnType<typeof startWebhookReceiver>> }>({
  crm: async ({ shared }, use) => use(await shared('crm', () => startWebhookReceiver())),
  site: async ({ shared, crm }, use) => use(await shared('office', () => startServer('embedded', crm.environment))),
});

test.use({ actionTimeout: 15_000 });

/** As a German Excel saves it: Windows-1252, semicolons, a title, a gap and a total. */
const PRICE_LIST = Buffer.from(
  [
    'Preisliste 2027;;;;',
    ';;;;',
    'Artikelnummer;Bezeichnung;Warengruppe;Weight (kg);Einkaufspreis (EUR);Hubhöhe (mm)',
    'ZX-1; ZX 1 ;Pressen;12,5 kg;7.431,50;40',
    ';;;;',
    'ZX-2;ZX 2;Pressen;30;8.642,00;40 bis 60',
    ';;;Summe;16.073,50;',
  ].join('\r\n'),
  'latin1',
);

async function enter(page: Page, screen: string) {
  await signInAsStaff(page, STAFF.publisher);
  await open(page, `/en/editor/${screen}`);
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

test('a price list is imported with its prices kept internal, corrected, compared and undone', async ({
  page,
  browser,
  site,
}) => {
  await enter(page, 'imports');
  await expectAccessible(page);
  await page
    .getByLabel('file of products')
    .setInputFiles({ name: 'Preise.csv', mimeType: 'text/csv', buffer: PRICE_LIST });
  await expect(page.getByLabel('Warengruppe becomes')).toHaveValue('Classification');
  const importAddress = page.url();
  await expectAccessible(page);
  await press(page, 'Show what would change');
  await expect(page.getByRole('list', { name: 'Refused' })).toContainText('Row 7 · Weight (kg)');
  await press(page, 'Leave out the refused rows');
  await expect(page.getByRole('radiogroup', { name: 'Einkaufspreis (EUR)' }).getByLabel('Internal')).toBeChecked();
  await page.getByRole('radiogroup', { name: 'Hubhöhe (mm)' }).getByLabel('Public').check();
  await expectAccessible(page);
  await press(page, 'Apply the import');
  await expect(page.getByText('Imported. Added: 5.')).toBeVisible();

  await open(page, '/en/editor/products?text=zx');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'ZX 1' }).click();
  await expect(page.getByLabel('Einkaufspreis (EUR)', { exact: true })).toHaveValue('7431.5');
  await page.getByLabel('Weight (kg)', { exact: true }).fill('13,75');
  await expectAccessible(page);
  await press(page, 'Preview');
  await expect(page.getByRole('dialog')).toContainText('13.75');
  await press(page, 'Close');
  await press(page, 'Save and publish');
  await expect(page.getByText('All is saved')).toBeVisible();

  const visitor = await browser.newPage({ baseURL: site.origin });
  await open(visitor, '/en/compare?p=zx-1&p=zx-2');
  await expect(visitor.getByRole('main')).toContainText('13.75');
  await expect(visitor.getByRole('main')).toContainText('Hubhöhe');
  expect(await visitor.content()).not.toMatch(/Einkaufspreis|7,?431/);

  await open(page, importAddress);
  await press(page, 'Undo this import');
  await expect(page.getByRole('list', { name: 'Edited since' })).toHaveText('ZX 1');
  await press(page, 'Undo all, and lose the edits');
  await expect(page.getByText('The import is undone.')).toBeVisible();
  await visitor.reload();
  await expect(visitor.getByRole('main')).not.toContainText('ZX');
  await visitor.close();
});

test('an enquiry reaches the CRM, and is won', async ({ page, crm }) => {
  await open(page, '/en/enquiry/expert');
  const form = page.locator('main form');
  for (const name of ['firstName', 'lastName', 'email', 'company', 'message'] as const)
    await form.locator(`[name=${name}]`).fill(EXPERT[name]);
  await form.locator('[name=country]').selectOption(EXPERT.country);
  await form.locator('[type=submit]').click();
  await expect.poll(() => crm.received).toMatchObject([{ type: 'enquiry.created', isSigned: true }]);

  await enter(page, 'start');
  await expectAccessible(page);
  await page.getByRole('link', { name: /new (lead|enquir)/ }).click();
  await expect(page.getByRole('link', { name: 'Mira Keller' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Mira Keller' }).click();
  await expect(page.getByRole('heading', { name: 'Mira Keller' })).toBeVisible();
  await expect(page.getByText(EXPERT.message)).toBeVisible();
  await page.getByLabel('State').selectOption('won');
  await press(page, 'Save');
  await expect(page.locator('.badge', { hasText: 'Won' })).toBeVisible();
  await expectAccessible(page);
});

test('a machine is registered, and its label opens for its customer', async ({ page, browser, site }) => {
  await enter(page, 'machines');
  await press(page, 'Register a machine');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Serial number').fill('0047-11');
  await dialog.getByLabel('Model').fill('CS 200');
  await dialog.getByLabel('Customer', { exact: true }).fill('Alpenkabel AG');
  await dialog.getByLabel('Location').fill('Chur, Hall 9');
  await expectAccessible(page);
  await press(page, 'Save');
  await page.getByLabel('Select CS 200 0047-11').check();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'QR labels' }).click();
  const printed = await page.locator('.machine-label__address').innerText();
  await expectAccessible(page);

  const phone = await browser.newPage({ baseURL: site.origin, viewport: PHONE });
  await signIn(phone, ACCOUNTS.customer);
  await open(phone, printed);
  await expect(phone).toHaveURL(/mykomax\/inventory/);
  await expect(phone.getByRole('main')).toContainText('0047-11');
  await phone.close();
});

test('a new customer gets an administrator, and a download its file', async ({ page }) => {
  await enter(page, 'machines/customers');
  await press(page, 'New customer');
  await page.getByRole('dialog').getByLabel('Organization').fill('Nordlys AS');
  await press(page, 'Save');
  await press(page, 'Invite the first administrator');
  await page.getByLabel('Email').fill('nora@example.org');
  await page.getByLabel('First name').fill('Nora');
  await page.getByLabel('Last name').fill('Lund');
  await press(page, 'Send invitation');
  await expect(page.getByRole('listitem').filter({ hasText: 'Nora Lund' })).toContainText(/Invited.*Administrator/);
  await expectAccessible(page);

  await open(page, '/en/editor/machines/downloads');
  await press(page, 'New version');
  await page.getByRole('dialog').getByLabel('Version').fill('9.0');
  await press(page, 'Save');
  await page
    .getByLabel(/file for .* 9\.0/)
    .setInputFiles({ name: 'setup 9.zip', mimeType: 'application/zip', buffer: Buffer.alloc(400_000, 1) });
  await expect(page.getByText('setup 9.zip')).toBeVisible();
  await expectAccessible(page);
});

test('two people edit one product, and it is discontinued', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 422/);
  await enter(page, 'products/edit/cs-200');
  const other = await page.context().newPage();
  await open(other, page.url());
  await other.getByLabel('Short description').first().fill('From the other desk.');
  await press(other, 'Save and publish');
  await expect(other.getByText('All is saved')).toBeVisible();

  await page.getByLabel('Short description').first().fill('From this desk.');
  await page.getByLabel('Status').selectOption('discontinued');
  await page.getByRole('searchbox', { name: 'Successor' }).fill('cs 400');
  await press(page, 'CS 400');
  await press(page, 'Save and publish');
  await expect(page.getByRole('dialog')).toContainText('From the other desk.');
  await expectAccessible(page);
  await press(page, 'Save with theirs');
  await expect(page.getByText('All is saved')).toBeVisible();

  await open(other, '/en/products/cs-200');
  await expect(other.getByRole('main')).toContainText('From the other desk.');
  await expect(other.getByRole('link', { name: 'Its successor: CS 400' })).toBeVisible();
  await expectAccessible(other);

  for (const address of ['products/specifications', 'products/categories', 'products']) {
    await page.goto(`/en/editor/${address}`).then(() => hydrated(page));
    await expectAccessible(page);
  }
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'CSV' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/discontinued,cs-400/);
});
