import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { connectionOptionsOf } from '~/adapters/mail/smtp-connection';
import { createSmtpTransport } from '~/adapters/mail/smtp-transport';
import type { Installation } from '~/composition/installation';
import type { Mail } from '~/domain/mail/mail';
import { createPostOffice } from '~/domain/mail/post-office';
import { MINUTE } from '~/domain/shared/clock';
import { fakeClock, recordingLogger } from '../support/fakes';
import { freePort } from '../support/processes';
import { startSmtpServer, type Replies } from '../support/smtp-server';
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
const logger = recordingLogger();
let port: number;
let installation: Installation;
let smtp: Awaited<ReturnType<typeof startSmtpServer>> | undefined;
const post = (mail: Mail) => installation.get('outbox').post(mail);
const deliver = () => installation.get('postOffice').deliver(installation.get('mailTransport')!);
const queued = async () =>
  (await installation.get('mailQueue').all()).map(({ mail, dueAt, reply }) => [
    dueAt ? 'waiting' : 'refused',
    mail.to,
    reply,
  ]);
const recipients = () => smtp!.deliveries.map((delivery) => delivery.recipients);

async function deliverLater() {
  clock.advance(15 * MINUTE);
  await deliver();
}

beforeEach(async () => {
  logger.lines.length = 0;
  port = await freePort();
  installation = await openTestInstallation({
    environment: { SMTP_URL: `smtp://site:secret@127.0.0.1:${port}`, ENQUIRIES_TO: 'sales@example.com' },
    overrides: {
      clock,
      logger,
      texts: {
        reload: async () => undefined,
        upToDate: async () => undefined,
        translate: (_language, key, values) => (WORDING[key] ?? key).replace('{{name}}', String(values?.name)),
      },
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

describe.each<[string, Replies]>([
  ['550 relay not permitted', { recipient: () => '550 relay not permitted' }],
  ['553 Sender not owned by user', { sender: '553 Sender not owned by user' }],
  ['535 Wrong password', { password: '535 Wrong password' }],
  ['554 Looks like spam', { text: '554 Looks like spam' }],
])('after "%s"', (reply, replies) => {
  beforeEach(async () => {
    smtp = await startSmtpServer(port, { ...replies });
    await post(note());
    await deliver();
    for (const stage of Object.keys(replies)) delete smtp.replies[stage as keyof Replies];
  });

  it('a mail is kept with that reply, logged, and tried again only when an operator says so', async () => {
    await installation.get('postOffice').retryUnderNewSettings();
    await deliverLater();
    expect([await queued(), recipients()]).toEqual([[['refused', ['sales@example.com'], reply]], []]);
    expect(logger.lines).toMatchObject([{ level: 'error', details: { reply } }]);

    const [{ id }] = await installation.get('mailQueue').all();
    await installation.get('mailQueue').release(id, clock.now().toISOString());
    await deliver();
    expect([await queued(), recipients()]).toEqual([[], [['sales@example.com']]]);
  });

  it('a mail goes by itself once the settings are others', async () => {
    await createPostOffice(installation.resolveAll(), 'mended settings').retryUnderNewSettings();
    await deliver();
    expect(recipients()).toEqual([['sales@example.com']]);
  });
});

it('gives each recipient the mail once, whatever the server says of the others', async () => {
  const said: Record<string, string> = {
    'busy@example.com': '451 Try again later',
    'gone@example.com': '550 No such user',
  };
  smtp = await startSmtpServer(port, { recipient: (address) => said[address] });
  await post(note({ to: ['sales@example.com', 'busy@example.com', 'gone@example.com'] }));
  await deliver();
  expect(logger.lines.map(({ details }) => details)).toMatchObject(Object.values(said).map((reply) => ({ reply })));

  delete said['busy@example.com'];
  await deliverLater();
  expect(recipients()).toEqual([['sales@example.com'], ['busy@example.com']]);
  expect(await queued()).toEqual([['refused', ['gone@example.com'], '550 No such user']]);
});

it('sends a mail once while the server takes nine minutes to confirm it', async () => {
  expect(connectionOptionsOf('smtp://127.0.0.1')).toMatchObject({ socketTimeout: 10 * MINUTE });
  let confirm!: (value?: unknown) => void;
  smtp = await startSmtpServer(port, { confirmation: new Promise((resolve) => (confirm = resolve)) });
  await post(note());
  const slow = deliver();
  await expect.poll(recipients).toHaveLength(1);
  for (let minute = 0; minute < 9; minute++) {
    clock.advance(MINUTE);
    await installation.get('postOffice').renewClaims();
    await deliver();
  }
  confirm();
  await slow;
  expect([recipients().length, await queued()]).toEqual([1, []]);
});

it('gives no password to a server on another machine that offers no TLS', async () => {
  smtp = await startSmtpServer(port);
  const elsewhere = connectionOptionsOf('smtp://site:secret@mail.example.com?requireTLS=false');
  const transport = createSmtpTransport(
    { ...elsewhere, host: '127.0.0.1', port },
    { name: '', address: 'site@example.com' },
  );
  await transport
    .send('1', { to: ['sales@example.com'], language: 'en', subject: '', text: '' })
    .catch(() => undefined);
  expect([smtp.passwords, recipients()]).toEqual([[], []]);
});

it('offers one-click unsubscribing', async () => {
  smtp = await startSmtpServer(port);
  const unsubscribeLink = `https://www.example.com/en/enquiry/subscription/end?token=${'x'.repeat(110)}`;
  await post(note({ unsubscribeLink }));
  await deliver();
  expect(smtp.deliveries[0]!.mail.headerLines.map(({ line }) => line)).toEqual(
    expect.arrayContaining([
      `List-Unsubscribe: <${unsubscribeLink}>`,
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    ]),
  );
});

it("reports the queue's length and age", async () => {
  smtp = await startSmtpServer(port, { recipient: (address) => (address.startsWith('gone') ? '550 No' : '451 Later') });
  for (const name of ['gone', 'busy', 'away']) await post(note({ to: [`${name}@example.com`] }));
  await deliverLater();
  expect((await installation.get('metrics').report()).match(/^millwright_mail.*/gm)).toEqual([
    'millwright_mail_queue_length{state="waiting"} 2',
    'millwright_mail_queue_length{state="refused"} 1',
    'millwright_mail_queue_age_seconds 900',
  ]);
});

describe('the check', () => {
  const ask = () =>
    installation
      .collect('serviceChecks')
      .find(({ name }) => name === 'Mail server')!
      .ask();
  const forOutsiders = (reply: string) => (address: string) => (address.endsWith('.org') ? reply : undefined);

  it('goes as far as the recipient, and sends nothing', async () => {
    smtp = await startSmtpServer(port, { recipient: forOutsiders('556 5.1.10 Domain takes no mail') });
    expect(await ask()).toContain('to sales@example.com');
    expect(recipients()).toEqual([]);
  });

  it.each<[string, Replies]>([
    ['Wrong password', { password: '535 Wrong password' }],
    ['Not your address', { sender: '553 Not your address' }],
    ['No such user', { recipient: () => '550 No such user' }],
    ['relay not permitted', { recipient: forOutsiders('550 relay not permitted') }],
  ])('fails with "%s"', async (words, replies) => {
    smtp = await startSmtpServer(port, replies);
    await expect(ask()).rejects.toThrow(words);
  });
});

it('sends nothing for a transaction that failed', async () => {
  const failing = installation.get('transactions').atomically(async () => {
    await post(note());
    throw new Error('no');
  });
  await expect(failing).rejects.toThrow('no');
  expect(await installation.get('mailQueue').claim('9999', '9999')).toBeUndefined();
});

it('begins no further mail once it is told to stop', async () => {
  await post(note());
  await post(note());
  const stop = new AbortController();
  const send = async () => {
    stop.abort();
    return 'sent' as const;
  };
  await installation.get('postOffice').deliver({ send }, stop.signal);
  expect(await installation.get('mailQueue').all()).toMatchObject([{ attempts: 0 }]);
});
