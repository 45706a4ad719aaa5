import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { CONTACT, EXPERT } from '../support/enquiry-fixtures';
import { freePort } from '../support/processes';
import { startServerProcess } from '../support/server';
import { startSmtpServer } from '../support/smtp-server';

const smtpPort = await freePort();
const server = await startServerProcess('embedded', {
  SMTP_URL: `smtp://127.0.0.1:${smtpPort}`,
  ENQUIRIES_TO: 'sales@example.com',
  TRACKING_SCRIPT_URL: 'https://tags.example.com/tag.js',
  TRACKING_ALLOWED_SOURCES: 'https://collect.example.com',
});
afterAll(() => server.stop());

const post = (path: string, form: Record<string, string>) => server.client().send(path, { form });
const PATIENCE = { timeout: 40_000 };

async function exportedEnquiries(): Promise<string> {
  const file = join(server.environment.DATA_DIR!, 'enquiries.csv');
  await server.command('export', 'enquiries', file);
  return readFile(file, 'utf8');
}

describe('a form', () => {
  it('is mailed, as plain text, once a mail server that was down is back', { timeout: 90_000 }, async () => {
    const message = '<b>{{company}}</b> $t(form.failed) & more';
    const subject = 'CS 200\r\nBcc: other@example.org';
    expect((await post('/en/enquiry/expert', { ...EXPERT, subject, message, from: '/en/contact' })).status).toBe(303);
    await expect.poll(() => server.process.stdout() + server.process.stderr(), PATIENCE).toContain('ECONNREFUSED');

    const { deliveries, stop } = await startSmtpServer(smtpPort);
    onTestFinished(stop);
    await expect.poll(() => deliveries.length, PATIENCE).toBe(1);
    const { recipients, mail } = deliveries[0]!;
    expect(recipients).toEqual(['sales@example.com']);
    expect(mail.subject).toBe('Talk to an Expert: CS 200 Bcc: other@example.org, Keller Kabel');
    expect(mail.replyTo?.text).toBe(CONTACT.email);
    expect(mail.html).toBe(false);
    for (const line of [message, 'Country: Switzerland', `Page: ${server.origin}/en/contact`]) {
      expect(mail.text).toContain(line);
    }
  });

  it('that is far too long comes back with its text, without scripts too', async () => {
    const message = 'Pasted log. '.repeat(30_000);
    const { status, text } = await post('/en/enquiry/expert', { ...EXPERT, message });
    expect([status, text.includes(`${message}</textarea>`), text.includes(CONTACT.email)]).toEqual([413, true, true]);
  });

  it.each([3e5, 3e6])('of %d bytes is refused without breaking the next request', async (size) => {
    const statusOf = async (body: string) => {
      const response = await fetch(`${server.origin}/en/enquiry/expert/send`, {
        method: 'POST',
        body: new URLSearchParams({ body }),
      });
      await response.text();
      return [response.status, response.headers.get('connection')];
    };
    expect([await statusOf('a'.repeat(size)), await statusOf('a')]).toEqual([
      [413, 'close'],
      [400, 'keep-alive'],
    ]);
  });

  it('on a shared page makes two enquiries of two visitors, though one sends twice', async () => {
    const page = await server.client().send('/en/support/open-source');
    expect(page.headers['cache-control']).toContain('public');
    const action = /<form class="public-form[^>]*action="([^"]+)"/.exec(page.text)![1]!;
    const request = (serialNumber: string) => post(action, { ...EXPERT, product: '=1+1', serialNumber });
    await Promise.all([request('00123'), request('00124'), request('00123')]);

    const rows = (await exportedEnquiries()).split('\n').filter((row) => row.includes(',oss,'));
    expect(rows.map((row) => /,(0012\d),/.exec(row)?.[1] ?? '').toSorted()).toEqual(['00123', '00124']);
    expect(rows[0]).toContain("'=1+1");
  });

  it('comes back with what was typed, as text, when a field is too long', async () => {
    const reply = await post('/de/enquiry/expert', { ...EXPERT, company: '"><script>', message: 'x'.repeat(5001) });
    expect(reply.status).toBe(400);
    expect(reply.text).toContain('Bitte kürzen Sie Ihren Text');
    expect(reply.text).toContain('value="&quot;&gt;&lt;script&gt;"');
    expect(reply.text).toContain(`${'x'.repeat(5001)}</textarea>`);
  });

  it.each([
    ['de', 'firstName'],
    ['ja-jp', 'lastName'],
    ['hu-hu', 'lastName'],
  ])('in %s asks for the %s before the other name', async (locale, first) => {
    const { text } = await server.client().send(`/${locale}/enquiry/expert`);
    expect(/name="(firstName|lastName)"/.exec(text)?.[1]).toBe(first);
  });

  it('never leads back to another site', async () => {
    const { location } = await post('/en/enquiry/feedback', { helpful: 'no', from: '//example.org' });
    expect(location).toBe('/en/enquiry/feedback?sent=true');
  });

  it.each([
    ['/en/productronica/enquiry/expert', 200],
    ['http://events.localhost/es/enquiry/expert', 200],
    ['http://partners.localhost/de/schaltschrankbau/enquiry/expert', 200],
    ['/en/company/enquiry/expert', 404],
    ['/en/enquiry/unknown', 404],
    ['/en/enquiry/expert/send', 405],
  ])('at %s answers %i', async (address, status) => {
    expect((await server.client().send(address)).status).toBe(status);
  });
});

describe('a form with files', () => {
  function upload(address: string, bytes: number) {
    const body = new FormData();
    for (const [name, value] of Object.entries({ ...CONTACT, conductor: 'copper', privacy: 'on' }))
      body.set(name, value);
    body.set('drawing', new Blob([new Uint8Array(bytes)]), 'a.pdf');
    return fetch(server.origin + address, { method: 'POST', body, redirect: 'manual' });
  }

  it('comes back with what was typed when they are too large', async () => {
    const response = await upload('/en/enquiry/quote', 21 * 2 ** 20);
    const text = await response.text();
    expect([response.status, text.includes('no more than 20 MB'), text.includes(CONTACT.email)]).toEqual([
      400,
      true,
      true,
    ]);
  });

  it('is refused when its body breaks off', async () => {
    const response = await fetch(`${server.origin}/en/enquiry/quote/send`, {
      method: 'POST',
      headers: { 'content-type': 'multipart/form-data; boundary=b' },
      body: '--b\r\nContent-Disposition: form-data; name="drawing"; filename="a.pdf"\r\n\r\nhalf',
    });
    expect(response.status).toBe(400);
  });

  it('is exported under its own columns, with them', async () => {
    expect((await upload('/en/enquiry/quote', 300_000)).status).toBe(303);
    const folder = join(server.environment.DATA_DIR!, 'quotes');
    await server.command('export', 'enquiries', join(folder, 'quotes.csv'), '--form', 'quote', '--with-files');
    const [header = '', row = ''] = (await readFile(join(folder, 'quotes.csv'), 'utf8')).split('\n');
    expect(header).toContain('page,product,steps,conductor,leadsPerDay,neededBy,drawing,');
    expect(await readFile(join(folder, 'files', row.split(',')[0]!, '1-a.pdf'))).toHaveLength(300_000);
  });
});

describe('a link that does not hold', () => {
  it('gives no file of an enquiry', async () => {
    expect((await server.client().send('/en/enquiry/attachment?token=old')).status).toBe(410);
  });

  it('gives no whitepaper, but offers a new link', async () => {
    const file = 'crimp-quality-whitepaper';
    expect((await server.client().send(`/file/${file}`)).status).toBe(404);
    const { text } = await server.client().follow(`/en/enquiry/download?file=${file}&token=old`);
    expect(text).toContain('This download link has expired');
    expect(text).toContain(`name="file" value="${file}"`);
  });

  it.each(['confirm', 'end'])('to %s a subscription says so', async (step) => {
    const { text } = await server.client().follow(`/en/enquiry/subscription/${step}?token=old`, { form: {} });
    expect(text).toContain('<h1>This link has expired</h1>');
  });
});

describe('the tracking script', () => {
  it('is allowed by the content security policy, but is in no page as served', async () => {
    const { headers, text } = await server.client().send('/en');
    expect(headers['content-security-policy']).toMatch(/script-src [^;]*https:\/\/tags\.example\.com/);
    expect(headers['content-security-policy']).toMatch(/connect-src [^;]*https:\/\/collect\.example\.com/);
    expect(text).not.toMatch(/<script[^>]*tags\.example\.com/);
  });
});
