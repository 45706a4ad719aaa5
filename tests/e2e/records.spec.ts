import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { OWN_MACHINE } from '../support/portal-fixtures';
import { ROOT } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServer } from '../support/server';
import { ACCOUNTS } from '../support/sign-in';
import { test as base, expect, expectAccessible, hydrated, inBothModes, open, PHONE } from './fixtures';
import { signIn, submitLogin } from './sign-in';

const SISTER = 'sister_of_the_cs200';

// These change the demo's machines and documents, so each has a site of its own.
const test = base.extend({
  baseURL: async ({ mode }, use) => {
    const site = await startServer(mode);
    const folder = scratchFolder({
      'sister.csv': `Serial number,Model,Organization,Code\n200-24-0200,CS 200,Alpenkabel AG,${SISTER}`,
    });
    await site.command('import', 'machines', join(folder, 'sister.csv'));
    await use(site.origin);
    await site.stop();
    removeFolder(folder);
  },
});

inBothModes(() => {
  test('from a scanned code to a quotation and a bulletin, and none of it on a sister machine', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await open(page, `/m/${OWN_MACHINE}`);
    await expectAccessible(page);
    const downloaded = page.waitForEvent('download');
    await page.getByRole('link', { name: /Operating manual.*Revision B/ }).click();
    expect(readFileSync(await (await downloaded).path())).toEqual(
      readFileSync(join(ROOT, 'demo/machines/documents/cs-200-rev-b-manual.pdf')),
    );

    await page.getByRole('link', { name: 'Sign in as its owner' }).click();
    await submitLogin(page, ACCOUNTS.customer);
    await expect(page.getByText('Chur, Hall 1')).toBeVisible({ timeout: 30_000 });
    await hydrated(page);
    await expectAccessible(page);
    const machinePage = page.url();

    await page.getByRole('link', { name: 'Spare parts' }).click();
    await page.getByRole('link', { name: 'Blade head' }).click();
    const [drawing, marked] = [
      page.getByRole('region', { name: 'Blade head' }),
      page.locator('.part-list [data-marked]'),
    ];
    await page.getByRole('button', { name: 'Zoom in' }).click();
    expect(await drawing.evaluate((frame) => Math.round((frame.scrollWidth / frame.clientWidth) * 10))).toBe(15);
    await page.getByRole('button', { name: /^7 Wire guide/ }).press('Enter');
    await expect(drawing.getByRole('button', { pressed: true })).toHaveText('7');
    await drawing.getByRole('button', { name: '5: V-blade' }).first().click();
    await expect(marked).toContainText('200.30.052 · 2 built in · replaces 200.30.051');
    await expect(marked).toBeInViewport();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.reload();
    await page.getByLabel('Quantity: V-blade').fill('6');
    // Further down, the drawing stays in sight and covers the rows that have passed.
    await page.evaluate(() => scrollTo(0, 0));
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Ask for a quotation' }).click();
    await expect(page.locator('.conversation')).toContainText('6 × 200.30.052 · V-blade, coated carbide');
    await expect(page.getByText('200-24-0187')).toBeVisible();

    await open(page, machinePage);
    await page.getByRole('button', { name: 'I have read this' }).click();
    await expect(page.locator('.timeline')).toContainText(
      /Quotation for spare parts.*Acknowledged on .* Nora Brandt.*Delivered/s,
    );
    await page.getByRole('link', { name: 'Request again' }).click();
    await expect(page.getByLabel('Quantity: V-blade')).toHaveValue('6');

    await open(page, `/m/${SISTER}`);
    await expect(page.getByRole('link', { name: /Operating manual/ })).toHaveText([/Revision C/]);
    await expect(page.locator('main')).not.toContainText(/blade screws|Quotation/);
    await page.getByRole('link', { name: 'Spare parts' }).click();
    await page.getByRole('searchbox').fill('200.30.05');
    await page.keyboard.press('Enter');
    await expect(page.getByText('No part found for this machine')).toBeVisible();
  });
});

test('the office adds a revision, marks a picture and sends a bulletin', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 422/);
  const dialog = page.getByRole('dialog');
  async function confirm(button: string) {
    await expectAccessible(page);
    await dialog.getByRole('button', { name: button }).click();
    await expect(dialog).toBeHidden();
  }
  const picture = await sharp({ create: { width: 400, height: 200, channels: 3, background: 'white' } })
    .png()
    .toBuffer();
  await signIn(page, 'publisher@example.net', '/en/editor/documents?text=cs200+rev-c');
  await page.locator('main [type=file]').setInputFiles([
    { name: 'feeder.png', mimeType: 'image/png', buffer: picture },
    { name: 'rev-d.pdf', mimeType: 'application/pdf', buffer: Buffer.from('D') },
  ]);
  await expect(page.getByText('2 files are uploaded')).toBeVisible();
  await page.getByRole('button', { name: 'New revision of' }).click();
  await dialog.getByLabel('File').selectOption('rev-d.pdf');
  await dialog.getByRole('textbox', { name: 'Revision' }).fill('C');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toContainText('never overwritten');
  await dialog.getByRole('textbox', { name: 'Revision' }).fill('D');
  await confirm('Save');
  await open(page, `/m/${SISTER}`);
  await expect(page.getByRole('link', { name: /Operating manual/ })).toHaveText([/Revision D/]);

  await open(page, '/en/editor/imports');
  const list = 'Model;Assembly;Drawing;Pos.;Part no.;Description\nCS 200;Feeder;feeder.png;1;F-1;Roller';
  await page
    .getByLabel('Drop or choose a parts list')
    .setInputFiles({ name: 'parts.csv', mimeType: 'text/csv', buffer: Buffer.from(list) });
  await page.getByRole('button', { name: 'Show what would change' }).click();
  await page.getByRole('button', { name: 'Apply the import' }).click();
  await expect(page.getByRole('button', { name: /Undo/ })).toBeVisible();
  await open(page, '/en/editor/parts');
  await page.getByRole('link', { name: 'Feeder' }).click();
  await page.locator('.drawing img').click();
  await expect(page.getByRole('button', { name: '1: Roller' })).toHaveAttribute(
    'style',
    /left: (?:49|50).*top: (?:49|50)/,
  );
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Bulletins' }).click();
  await page.getByRole('button', { name: 'Write a bulletin' }).click();
  await dialog.getByLabel('Model', { exact: true }).fill('CS 200');
  await dialog.getByLabel('Serial numbers').fill('200-24-0200..');
  await dialog.getByLabel('Title (en)').fill('New catch');
  await dialog.getByLabel('Text (en)').fill('Press it twice.');
  await confirm('Save draft');
  await page.getByRole('link', { name: 'New catch' }).click();
  await expect(page.locator('tbody tr')).toHaveText([/200-24-0200.*Alpenkabel.*customer@example\.com/]);
  await page.getByRole('button', { name: 'Send' }).click();
  await confirm('Send now');
  await expect(page.locator('tbody tr')).toContainText('Not yet');
  for (const screen of ['documents/missing', 'documents/paper', 'maintenance', 'parts']) {
    await open(page, `/en/editor/${screen}`);
    await expectAccessible(page);
  }
});

test('a dialog that comes too late keeps what was typed, and overwrites nothing', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 409/);
  await signIn(page, 'publisher@example.net', '/en/editor/maintenance');
  const colleague = await page.context().newPage();
  await open(colleague, page.url());
  for (const [tab, work] of [
    [colleague, 'Oil the guides'],
    [page, 'Grease the guides'],
  ] as const) {
    await tab.getByRole('button', { name: /^Edit/ }).first().click();
    await tab.getByRole('dialog').getByLabel('English').fill(work);
    await tab.getByRole('button', { name: 'Save' }).click();
    await expect(colleague.getByRole('dialog')).toBeHidden();
  }

  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('What you entered is not saved');
  await expect(dialog.getByLabel('English')).toHaveValue('Grease the guides');
  await dialog.getByRole('button', { name: 'Back' }).click();
  await expect(page.getByRole('rowheader', { name: 'Oil the guides' })).toBeVisible();
});
