import { describe, expect, it, onTestFinished } from 'vitest';
import { connectionOptionsOf } from '~/adapters/mail/smtp-connection';
import { createSmtpTransport } from '~/adapters/mail/smtp-transport';
import type { ComposedMail } from '~/domain/mail/compose';
import { freePort } from '../support/processes';
import { startSmtpServer, type Replies } from '../support/smtp-server';
import { openTestInstallation } from '../support/test-installation';

const MAIL: ComposedMail = {
  to: ['ada@example.com', 'bo@example.org'],
  language: 'de',
  subject: 'Störung 故障',
  text: 'Grüße\n.\n<b>Zoë</b>\n',
};

async function overSmtp(replies?: Replies) {
  const port = await freePort();
  const server = await startSmtpServer(port, replies);
  onTestFinished(server.stop);
  const sender = { name: 'Maker', address: 'site@example.net' };
  return { ...server, transport: createSmtpTransport(connectionOptionsOf(`smtp://127.0.0.1:${port}`), sender) };
}

async function inDemoMailbox() {
  const { get, close } = await openTestInstallation();
  onTestFinished(close);
  return { transport: get('mailbox')!, received: () => get('mailbox')!.latest() };
}

async function atSmtpServer() {
  const { transport, deliveries } = await overSmtp();
  return { transport, received: async () => deliveries.map(({ recipients, mail }) => ({ ...mail, to: recipients })) };
}

it.each([
  ['SMTP', atSmtpServer],
  ["the demo's mailbox", inDemoMailbox],
])('%s takes the words as they are, and takes a second try', async (_name, open) => {
  const { transport, received } = await open();
  expect(await transport.send('a1', MAIL)).toBe('sent');
  expect(await received()).toMatchObject([{ to: MAIL.to, subject: MAIL.subject, text: MAIL.text }]);
  expect(await transport.send('a1', MAIL)).toBe('sent');
});

describe('the mail transport over SMTP', () => {
  it('sends no HTML, and the same id on every try', async () => {
    const { transport, deliveries } = await overSmtp();
    expect([await transport.send('a1', MAIL), await transport.send('a1', MAIL)]).toEqual(['sent', 'sent']);

    const mail = { html: false, messageId: '<a1@example.net>' };
    expect(deliveries).toMatchObject([
      { recipients: MAIL.to, mail },
      { recipients: MAIL.to, mail },
    ]);
  });

  it.each([
    ['550 No such user', true],
    ['451 Try again later', false],
  ])('names the one recipient who got "%s"', async (reply, isFinal) => {
    const { transport, deliveries } = await overSmtp({
      recipient: (address) => (address === 'bo@example.org' ? reply : undefined),
    });

    expect(await transport.send('a1', MAIL)).toEqual([{ recipient: 'bo@example.org', reply, isFinal }]);
    expect(deliveries).toMatchObject([{ recipients: ['ada@example.com'] }]);
  });

  it('refuses for every recipient when the text is refused', async () => {
    const { transport } = await overSmtp({ text: '554 Looks like spam' });
    expect(await transport.send('a1', MAIL)).toMatchObject(MAIL.to.map((recipient) => ({ recipient, isFinal: true })));
  });

  it('throws for a fault that may pass', async () => {
    const { transport } = await overSmtp({ sender: '451 Try again later' });
    await expect(transport.send('a1', MAIL)).rejects.toThrow('451');
  });
});
