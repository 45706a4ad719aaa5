import { afterEach, beforeEach, expect, it } from 'vitest';
import type { Installation } from '~/composition/installation';
import { MINUTE } from '~/domain/shared/clock';
import type { Mail } from '~/domain/shared/mail';
import { fakeClock } from '../support/fakes';
import { freePort } from '../support/processes';
import { startSmtpServer } from '../support/smtp-server';
import { openTestInstallation } from '../support/test-installation';

const WORDING: Record<string, string> = { 'mail.note.subject': 'From {{name}}', 'mail.note.body': 'Hello {{name}}' };
const note = (changes: Partial<Mail> = {}): Mail => ({
  to: ['sales@example.com'],
  language: 'en',
  template: 'note',
  values: { name: 'Zoë' },
  ...changes,
});

const clock = fakeClock();
let port: number;
let installation: Installation;
let smtp: Awaited<ReturnType<typeof startSmtpServer>> | undefined;
const post = (mail: Mail) => installation.get('outbox').post(mail);
const deliver = () => installation.get('postOffice').deliver(installation.get('mailTransport')!);

beforeEach(async () => {
  port = await freePort();
  installation = await openTestInstallation({
    environment: { SMTP_URL: `smtp://127.0.0.1:${port}` },
    overrides: {
      clock,
      texts: { translate: (_language, key, values) => (WORDING[key] ?? key).replace('{{name}}', String(values?.name)) },
    },
  });
});

afterEach(async () => {
  await Promise.all([installation.close(), smtp?.stop()]);
  smtp = undefined;
});

it('delivers a mail once, in its final words', async () => {
  smtp = await startSmtpServer(port);
  await post(note({ link: 'https://www.example.com/confirm', replyTo: 'zoe@example.org' }));
  await Promise.all([deliver(), deliver()]);
  await deliver();

  expect(smtp.deliveries).toHaveLength(1);
  const { mail } = smtp.deliveries[0]!;
  expect(mail.subject).toBe('From Zoë');
  expect(mail.text).toContain('Hello Zoë\n\nhttps://www.example.com/confirm');
  expect(mail.replyTo.text).toBe('zoe@example.org');
});

it('keeps a mail while the server is down, and sends it afterwards', async () => {
  await post(note());
  for (let round = 0; round < 20; round++) {
    await deliver();
    clock.advance(15 * MINUTE);
  }
  smtp = await startSmtpServer(port);
  await deliver();
  expect(smtp.deliveries).toHaveLength(1);
});

it('lets typed text add no header and no recipient', async () => {
  smtp = await startSmtpServer(port);
  await post(
    note({
      values: { name: 'x\r\nBcc: spy@example.org\r\n\r\n<b>hi</b>' },
      replyTo: 'a@example.org\r\nCc: spy@example.org',
    }),
  );
  await deliver();

  const { recipients, mail } = smtp.deliveries[0]!;
  expect(recipients).toEqual(['sales@example.com']);
  expect([mail.headers.has('bcc'), mail.headers.has('cc'), mail.html]).toEqual([false, false, false]);
});

it('sets aside a mail to an unknown recipient, and goes on with the rest', async () => {
  smtp = await startSmtpServer(port);
  await post(note({ to: ['nobody@example.com'] }));
  clock.advance(1);
  await post(note());
  await deliver();
  expect(smtp.deliveries.map(({ recipients }) => recipients)).toEqual([['sales@example.com']]);
  expect(await installation.get('mailQueue').claim('9999', '9999')).toBeUndefined();
});

it('sends nothing for a transaction that failed', async () => {
  const failing = installation.get('transactions').atomically(async () => {
    await post(note());
    throw new Error('no');
  });
  await expect(failing).rejects.toThrow('no');
  expect(await installation.get('mailQueue').claim('9999', '9999')).toBeUndefined();
});
