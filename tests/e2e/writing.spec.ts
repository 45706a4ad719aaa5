import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { mailTo } from '../support/mailbox';
import { STAFF } from '../support/staff';
import { expect, expectAccessible, open, test, PHONE } from './fixtures';
import { signInOnScreen } from './sign-in';
import {
  addBlock,
  button,
  confirm,
  createPage,
  dialog,
  field,
  preview,
  publish,
  saved,
  signInAsStaff,
} from './writing';

// It is the last file and the longest, so a worker would else stand idle.
test.describe.configure({ mode: 'parallel' });

async function photo(name: string) {
  const image = sharp({ create: { width: 1200, height: 800, channels: 3, background: '#369' } });
  return { name, mimeType: 'image/jpeg', buffer: await image.jpeg().toBuffer() };
}

const choose = (page: Page, language: string) => page.getByLabel('Language', { exact: true }).selectOption(language);

test('a writer builds a page, a publisher publishes it in two languages and restores it, and a visitor finds it', async ({
  page: writer,
  browser,
  site,
}) => {
  await signInAsStaff(writer, STAFF.writer);
  await createPage(writer, 'Zebrawire open day');
  await addBlock(writer, 'Picture and text');
  await field(writer, 'Text').fill('See the line run.');
  await button(writer, 'Choose a picture').click();
  await expectAccessible(writer);
  await writer.getByLabel('Upload files').setInputFiles(await photo('Open day.jpg'));
  await field(writer, 'Alternative text').fill('The hall');
  await button(writer, 'Add Link').click();
  await button(writer, 'Choose where it leads').click();
  await button(writer, 'Product').click();
  await writer.getByLabel('Find a product').fill('cp 40');
  await dialog(writer).getByRole('button', { name: /CP 40/ }).first().click();
  await expect(preview(writer).getByRole('link', { name: /CP 40/ })).toBeVisible();
  await expect(preview(writer).getByAltText('The hall')).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(writer);
  await addBlock(writer, 'Form');
  await writer.getByRole('combobox', { name: 'Form' }).selectOption('expert');
  await expect(preview(writer).locator('main form')).toBeVisible();

  await button(writer, 'Phone').click();
  await preview(writer).getByText('See the line run.').click();
  await expect(field(writer, 'Alternative text')).toBeVisible();

  await choose(writer, 'de');
  await button(writer, 'Translate into German').click();
  await button(writer, /^Picture and text/).click();
  await expect(writer.locator('.fields__source').first()).toHaveText('See the line run.');
  await field(writer, 'Text').fill('Sehen Sie die Linie laufen.');
  await button(writer, /^Title and search/).click();
  await field(writer, 'Title').fill('Zebrawire Tag der offenen Tür');
  await expect(field(writer, 'Address')).toHaveValue(/^zebrawire-tag-der-offenen-t/);
  await button(writer, 'Ask for publication').click();
  await dialog(writer).getByLabel('English').check();
  await field(writer, /^Comment/).fill('For Friday');
  await button(writer, 'Send the request').click();
  await expect(writer.getByText(/^Sent to /)).toBeVisible();

  const publisher = await (await browser.newContext()).newPage();
  await signInOnScreen(publisher, STAFF.publisher, '/en/editor/sign-in');
  await expect(publisher.getByText('1 page waits for your review')).toBeVisible();
  await open(publisher, (await mailTo(site, STAFF.publisher, ({ subject }) => subject.includes('Zebrawire'))).link!);
  await expect(publisher.getByText('For Friday')).toBeVisible();
  await button(publisher, 'Publish…').click();
  await button(publisher, 'Publish').click();
  await expect(dialog(publisher).locator('ins', { hasText: 'See the line run.' })).toBeVisible();
  await expectAccessible(publisher);
  await confirm(publisher);

  const visitor = await (await browser.newContext()).newPage();
  for (const [language, title, words] of [
    ['de', 'Zebrawire Tag der offenen Tür', 'Sehen Sie die Linie laufen.'],
    ['en', 'Zebrawire open day', 'See the line run.'],
  ] as const) {
    await open(visitor, `/${language}/search?q=zebrawire`);
    await visitor.getByRole('link', { name: title }).click();
    await expect(visitor.getByText(words)).toBeVisible();
    await expect(visitor.getByAltText('The hall')).not.toHaveJSProperty('naturalWidth', 0);
    await expect(visitor.locator('main form')).toBeVisible();
  }

  await button(publisher, /^Picture and text/).click();
  await field(publisher, 'Text').fill('Called off.');
  await publish(publisher);
  await visitor.reload();
  await expect(visitor.getByText('Called off.')).toBeVisible();

  await button(publisher, 'Versions').click();
  await expect(publisher.getByRole('region', { name: 'Version 2' })).toContainText('Elias Roth');
  await expectAccessible(publisher);
  await publisher.getByRole('region', { name: 'Version 1' }).getByRole('button', { name: 'Restore' }).click();
  await confirm(publisher);
  await expect(field(publisher, 'Text')).toHaveText('See the line run.');
  await visitor.reload();
  await expect(visitor.getByText('See the line run.')).toBeVisible();
});

test('typing outlasts a dropped connection, a closed tab and an ended session', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED|status of 401/);
  await signInAsStaff(page, STAFF.writer);
  const address = await createPage(page, 'Kept');
  await addBlock(page, 'Quote');
  await saved(page);

  await context.setOffline(true);
  await field(page, 'Text').fill('Typed in a tunnel');
  await expect(page.getByText('What you typed is kept in this browser')).toBeVisible();
  await page.close();
  await context.setOffline(false);
  const again = await context.newPage();
  await open(again, address);
  await button(again, /^Quote Typed in a tunnel/).click();
  await saved(again);

  await context.clearCookies();
  await field(again, 'Who said it').fill('Typed after hours');
  await expect(again.getByText('Your session has ended')).toBeVisible();
  await signInOnScreen(again, STAFF.writer, '/en/editor/sign-in');
  await open(again, address);
  await expect(preview(again).getByText('Typed after hours')).toBeVisible();
  await expect(preview(again).getByText('Typed in a tunnel')).toBeVisible();
});

test('two people see each other, keep both edits, and choose where they clash', async ({ page: first, browser }) => {
  await signInAsStaff(first, STAFF.writer);
  const address = await createPage(first, 'Shared');
  await addBlock(first, 'Quote');
  await saved(first);
  const second = await (await browser.newContext()).newPage();
  await signInAsStaff(second, STAFF.publisher);
  await open(second, address);
  await button(second, /^Quote/).click();
  await expect(first.getByText('Elias Roth is here too')).toBeVisible();

  await second.context().setOffline(true);
  await field(second, 'Text').fill('The second wording');
  await field(second, 'Who said it').fill('Only the second');
  await field(first, 'Text').fill('The first wording');
  await saved(first);
  await second.context().setOffline(false);

  await expect(dialog(second).getByLabel(/^Yours The second wording/)).toBeVisible();
  await expectAccessible(second);
  await dialog(second)
    .getByLabel(/The first wording/)
    .check();
  await button(second, 'Keep the chosen').click();
  await expect(field(first, 'Who said it')).toHaveValue('Only the second');
  await expect(field(second, 'Text')).toHaveValue('The first wording');
});

const FROM_WORD = `<html><head><style>p{color:red}</style></head><body>
<h1><span style="font-family:Arial">Service</span></h1>
<p class=MsoNormal><b><span style="color:red">Call</span></b> <a href="https://example.org/a">us</a> <a href="javascript:void(0)">now</a><img src="data:,x"><o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p style="mso-list:l0 level1 lfo1"><![if !supportLists]><span style="mso-list:Ignore">·<span>&nbsp;</span></span><![endif]>Oil</p>
<p style="mso-list:l0 level2 lfo1"><span style="mso-list:Ignore">a.</span>Weekly</p>
<p style="mso-list:l0 level1 lfo1"><span style="mso-list:Ignore">·</span>Blades</p>
<table><tr><td colspan=2><p>Part</p></td></tr><tr><td rowspan=2><ul><li>A</li></ul></td><td>1</td></tr><tr><td>2</td></tr></table>
<script>document.title = 'ran'</script></body></html>`;

test('a paste keeps headings, lists, links and tables alone, and blocks move by keyboard', async ({ page }) => {
  await signInAsStaff(page, STAFF.writer);
  await createPage(page, 'Pasted');
  await addBlock(page, 'Latest stories');
  await addBlock(page, 'Text');
  await field(page, 'Text').evaluate((editor, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, FROM_WORD);

  const prose = preview(page).locator('.prose');
  await expect(
    preview(page).getByRole('main').getByRole('heading', { level: 2, name: 'Service', exact: true }),
  ).toBeVisible();
  await expect(prose.locator('> p')).toHaveText(['Call us now']);
  await expect(prose.locator('a')).toHaveAttribute('href', 'https://example.org/a');
  await expect(prose.locator('> ul > li > p')).toHaveText(['Oil', 'Blades']);
  await expect(prose.locator('ul ol li')).toHaveText('Weekly');
  await expect(prose.locator('th, td')).toHaveText(['Part', '', 'A', '1', '', '2']);
  await expect(prose.locator('img, strong, script, [style]')).toHaveCount(0);

  await button(page, /^Move up: Text/).press('Enter');
  await expect(preview(page).locator('.blocks > :first-child')).toContainText('Service');
  await expect(button(page, /^Move up: Text/)).toBeFocused();
  await button(page, /^Remove Text/).click();
  await expect(prose).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(
    preview(page).getByRole('main').getByRole('heading', { level: 2, name: 'Service', exact: true }),
  ).toBeVisible();
});

test('the library takes several files, names what it refuses, and keeps a description', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 415/);
  await signInAsStaff(page, STAFF.publisher);
  await open(page, '/en/editor/media');
  const text = (name: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from('words') });
  await page
    .getByLabel('Upload files')
    .setInputFiles([await photo('one.jpg'), text('setup.exe'), text('fake.png'), await photo('two.jpg')]);
  await expect(page.getByRole('alert')).toHaveText([
    /setup\.exe: This type of file is not taken/,
    /fake\.png: The file is damaged/,
  ]);
  await expect(page.getByText('2 files uploaded')).toBeVisible();

  await button(page, 'one.jpg').click();
  await button(page, /^Focal point/).press('ArrowRight');
  await field(page, 'German').fill('Die Halle');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await button(page, 'one.jpg').click();
  await expect(button(page, 'Focal point: 55% from the left, 50% from the top')).toBeVisible();
  await expect(field(page, 'German')).toHaveValue('Die Halle');
});

test('every screen is accessible and fits a tablet', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await signInAsStaff(page, STAFF.publisher);
  for (const screen of [
    'pages?open=page-company',
    'pages/page-company?tab=settings',
    'media',
    'reviews',
    'site/redirect',
    'site/navigation/edit?key=main',
    'site/form/edit?key=expert',
    'site/texts?text=basket',
  ]) {
    await open(page, `/de/editor/${screen}`);
    await expect(page.locator('.editor-frame h1')).not.toContainText(/404|nicht gefunden/);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBeLessThanOrEqual(820);
  }

  await page.setViewportSize(PHONE);
  await button(page, 'Menü').click();
  await page.getByRole('link', { name: 'Wartung' }).click();
  await expect(page.locator('h1')).toHaveText('Wartung');
  await expect(page.getByRole('link', { name: 'Wartung' })).toBeHidden();
  await open(page, '/de/editor/site/texts');
  await expect(page.locator('.tabs [aria-current]')).toBeInViewport({ ratio: 1 });
});

test('a link in running text leads to the anchor that a writer gave a block', async ({ page }) => {
  await signInAsStaff(page, STAFF.writer);
  await createPage(page, 'Zebrawire anchors');
  await addBlock(page, 'Text');
  await field(page, 'Text').fill('See ');
  await button(page, 'Link').click();
  await page.getByLabel('Find a page').fill('company');
  await dialog(page)
    .getByRole('button', { name: /^Company/ })
    .first()
    .click();
  await field(page, 'Text').getByText('Company').click();
  await page.getByLabel('Section or query').pressSequentially('#history');
  await page.getByText(/^Anchor: #/).click();
  await field(page, 'Anchor').fill('a/b');
  await expect(page.getByText('Please use letters, digits and hyphens')).toBeVisible();
  await field(page, 'Anchor').fill('#open day');
  await expectAccessible(page);
  await field(page, 'Anchor').press('Enter');
  await expect(preview(page).locator('#open-day').getByRole('link')).toHaveAttribute('href', /company.*#history$/);
});
