import type { Locator, Page } from '@playwright/test';
import { mailsTo, mailTo } from '../support/mailbox';
import type { TestServer } from '../support/server';
import { expect, expectAccessible, hydrated, open, test } from './fixtures';

const PRODUCT = '/en/products/wire-processing/cut-and-strip/cs-200';

const OSS_MESSAGES = [
  'Please enter your first name',
  'Please enter your last name',
  'Please provide a valid email address',
  'Please enter the company you work for',
  "Please enter the country you're in",
  'Please specify the product your request regards',
  'Please enter the serial number of your product',
  'Please add some more details',
];

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const notification = (site: TestServer, sender: string) =>
  mailTo(site, 'info@example.com', ({ replyTo }) => replyTo === sender);

async function fillContact(form: Locator, email: string) {
  await form.getByLabel('First name').fill('Mira');
  await form.getByLabel('Last name').fill('Keller');
  await form.getByLabel('Email').fill(email);
  await form.getByLabel('Company').fill('Keller Kabel');
  await form.getByLabel('Country').selectOption({ label: 'Switzerland' });
}

// A form's script knows no mode, so the plain forms stand for both with remote services.
const SETUPS = [
  { mode: 'embedded', javaScriptEnabled: true },
  { mode: 'embedded', javaScriptEnabled: false },
  { mode: 'remote', javaScriptEnabled: false },
] as const;

for (const { mode, javaScriptEnabled } of SETUPS) {
  test.describe(`${mode}, ${javaScriptEnabled ? 'with' : 'without'} JavaScript`, () => {
    test.use({ mode, javaScriptEnabled });
    const sender = (form: string) => `${form}-${javaScriptEnabled}@example.org`;
    const ready = (page: Page) => (javaScriptEnabled ? hydrated(page) : page.waitForLoadState());
    const checkAccess = (page: Page) => (javaScriptEnabled ? expectAccessible(page) : undefined);

    async function visit(page: Page, address: string) {
      await page.goto(address);
      await ready(page);
    }

    test('the open source request names each mistake, keeps the rest and arrives', async ({
      page,
      site,
      expectedErrors,
    }) => {
      expectedErrors.push(/status of 400/);
      await visit(page, '/en/support/open-source');
      const form = page.locator('.public-form');
      await form.getByLabel('Email').fill('mira@');
      await press(page, 'Send request');
      await expect(form.getByRole('alert').getByRole('link')).toHaveText(OSS_MESSAGES);
      await expect(form.getByRole('alert')).toBeFocused();
      await expect(form.getByLabel('Email')).toHaveAccessibleDescription(OSS_MESSAGES[2]!);
      await expect(form.getByLabel('Email')).toHaveValue('mira@');
      await checkAccess(page);

      await fillContact(form, sender('oss'));
      await form.getByLabel('Product').fill('CS 200');
      await form.getByLabel('Serial number').fill('00123');
      await form.getByLabel('Details').fill('The kernel, please.');
      await press(page, 'Send request');
      await expect(page.getByText('Your request has reached us')).toBeVisible();
      const { text } = await notification(site, sender('oss'));
      expect(text).toContain('Serial number: 00123');
      expect(text).toContain('/en/support/open-source');
    });

    test('a declared form keeps its answers through a refusal, and brings its file', async ({
      page,
      site,
      expectedErrors,
    }) => {
      expectedErrors.push(/status of 400/);
      await visit(page, '/en/enquiry/quote?product=cs-200');
      const form = page.locator('.public-form');
      const drawing = { name: 'Träger 7.dxf', mimeType: 'image/vnd.dxf', buffer: Buffer.from('0\nSECTION') };
      for (const label of ['Cutting', 'Crimping', 'Aluminium', 'I have read']) await form.getByLabel(label).check();
      await form.getByLabel('Leads per day').fill('many');
      await form.getByLabel('Needed by').fill('2030-05-01');
      await form.getByLabel('Drawings').setInputFiles(drawing);
      await form.getByLabel('Company').fill('Keller Kabel');
      await form.getByLabel('Country').selectOption('PL');
      await form.getByLabel('Email').fill(sender('quote'));
      await press(page, 'Send enquiry');
      await expect(form.getByRole('alert').getByRole('link')).toHaveText([
        'Leads per day: Please enter a number',
        ...(javaScriptEnabled ? [] : ['Please choose again, as files are not kept: Träger 7.dxf']),
      ]);
      await checkAccess(page);

      await form.getByLabel('Leads per day').fill('12 000');
      if (!javaScriptEnabled) await form.getByLabel('Drawings').setInputFiles(drawing);
      await press(page, 'Send enquiry');
      await expect(page.getByText('Your request has reached us')).toBeVisible();
      const { text } = await mailTo(site, 'aluminium@example.com', ({ replyTo }) => replyTo === sender('quote'));
      expect(text).toContain(
        'Product: CS 200\nWork steps: Cutting | Crimping\nConductor: Aluminium\nLeads per day: 12000\nNeeded by: 2030-05-01',
      );
      const file = await site.client().send(/Träger 7\.dxf\n(\S+)/.exec(text)![1]!);
      expect([file.text, file.headers['content-disposition']]).toEqual([
        '0\nSECTION',
        expect.stringMatching(/^attachment/),
      ]);
    });

    test('an enquiry from a product page carries the product', async ({ page, site }) => {
      await visit(page, PRODUCT);
      await page.getByRole('link', { name: 'Send an enquiry' }).click();
      const form = page.locator('.public-form--expert');
      await expect(form.getByLabel('Subject')).toHaveValue(/^CS 200/);
      await checkAccess(page);
      await form.getByLabel('Message').fill('Can it strip 6 mm²?');
      await fillContact(form, sender('expert'));
      await press(page, 'Send enquiry');
      await expect(page.getByText('Your enquiry has reached us')).toBeVisible();

      const { subject, text } = await notification(site, sender('expert'));
      expect(subject).toContain('CS 200');
      expect(text).toContain(site.origin + PRODUCT);
      await page
        .getByRole('link', { name: 'Back to where you were' })
        .or(page.getByRole('dialog').getByLabel('Close'))
        .click();
      await expect(page).toHaveURL(PRODUCT);
    });

    test('the whitepaper comes by a link in a mail', async ({ page, site, expectedErrors }) => {
      expectedErrors.push(/status of 400/);
      await visit(page, '/en/solutions/whitepaper');
      await fillContact(page.locator('.public-form'), sender('whitepaper'));
      await press(page, 'Send me the link');
      await expect(page.getByRole('alert')).toContainText('Please select the checkbox to continue.');
      await page.getByRole('checkbox').check();
      await press(page, 'Send me the link');
      await expect(page.getByText('The download link is on its way')).toBeVisible();

      const file = await site.client().send((await mailTo(site, sender('whitepaper'))).link!);
      expect(file.text.slice(0, 5)).toBe('%PDF-');
      expect(file.headers['cache-control']).toContain('no-store');
      expect((await notification(site, sender('whitepaper'))).subject).toContain('Whitepaper request');
    });

    test('a subscription starts and ends by a button behind each link', async ({ page, site }) => {
      await visit(page, '/en/newsletter');
      await page.getByLabel('Email').fill(sender('subscribe'));
      await press(page, 'Subscribe');
      await expect(page.getByText('One more step')).toBeVisible();

      const { link } = await mailTo(site, sender('subscribe'));
      await site.client().send(link!);
      await visit(page, link!);
      await checkAccess(page);
      await press(page, 'Confirm subscription');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('You are subscribed');

      const welcome = await mailTo(site, sender('subscribe'), (mail) => mail.unsubscribeLink !== undefined);
      await visit(page, welcome.unsubscribeLink!);
      await press(page, 'Unsubscribe');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('You are unsubscribed');
      expect(await mailsTo(site, sender('subscribe'))).toHaveLength(2);
    });

    test('feedback on a story names the story', async ({ page, site }) => {
      await visit(page, '/en/stories');
      await visit(page, (await page.locator('main .card a[href^="/en/stories/"]').first().getAttribute('href'))!);
      const title = await page.getByRole('heading', { level: 1 }).textContent();
      const form = page.locator('.public-form--feedback');
      await form.getByLabel('Yes').check();
      await form.getByLabel('Email').fill(sender('feedback'));
      await press(page, 'Send feedback');
      await expect(page.getByText('Your feedback has reached our editors')).toBeVisible();
      expect((await notification(site, sender('feedback'))).subject).toBe(`Story feedback: ${title}`);
    });
  });
}

test('the expert panel keeps its text through closing and a lost connection', async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await open(page, PRODUCT);
  const panel = page.getByRole('dialog');
  const openPanel = () => page.locator('.side-buttons').getByRole('link', { name: 'Talk to an Expert' }).click();
  await openPanel();
  await panel.getByLabel('Message').fill('Half a thought');
  await page.keyboard.press('Escape');
  await expect(panel).toBeHidden();
  await openPanel();

  await page.route('**/send', (route) => route.abort());
  await press(page, 'Send enquiry');
  await expect(panel.getByRole('alert')).toHaveText(
    'There is no connection. Please try again once you are back online.',
  );
  await expect(panel.getByLabel('Message')).toHaveValue('Half a thought');
});

test('an enquiry from a comparison carries its products and its address', async ({ page, site }) => {
  await open(page, '/en/compare?p=cs-200&p=cs-400');
  await page.getByRole('link', { name: 'Send an enquiry' }).click();
  await page.getByLabel('Message').fill('Which one?');
  await fillContact(page.getByRole('dialog'), 'comparing@example.org');
  await press(page, 'Send enquiry');
  const { subject, text } = await notification(site, 'comparing@example.org');
  expect(subject).toMatch(/CS 200 \(?\w.*, CS 400 \(?\w/);
  expect(text).toMatch(/\/en\/compare\?.*cs-200.*cs-400/);
});
