import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { ImapFlow } from 'imapflow';
import { expect, it, onTestFinished } from 'vitest';
import { createImapInbox } from '~/adapters/mail/imap-inbox';
import { openDesk } from '../integration/desk/open-desk';
import { freePort, startProgram } from '../support/processes';
import { rawMail } from '../support/raw-mail';
import { removeFolder, scratchFolder, writeFiles } from '../support/scratch';

const DOVECOT = '/usr/sbin/dovecot';
const PASSWORD = 'p@ss/wort';

/** Debian's Dovecot on loopback, with one mailbox. It never keeps mail as root. */
async function startDovecot() {
  const [folder, port, { uid, gid, username }] = [scratchFolder(), await freePort(), userInfo()];
  chmodSync(folder, 0o777);
  const unprivileged = [
    `default_internal_user = ${username}`,
    `default_login_user = ${username}`,
    `default_internal_group = ${username}`,
  ];
  writeFiles(folder, {
    'dovecot.conf': [
      ...(uid === 0 ? [] : unprivileged),
      `base_dir = ${folder}/run`,
      `state_dir = ${folder}/state`,
      `log_path = ${folder}/log`,
      `mail_location = maildir:${folder}/mail`,
      'protocols = imap',
      'listen = 127.0.0.1',
      'ssl = no',
      'auth_failure_delay = 0',
      `passdb {\n driver = static\n args = password=${PASSWORD}\n}`,
      `userdb {\n driver = static\n args = uid=${uid || 65534} gid=${gid || 65534}\n}`,
      `service imap-login {\n chroot =\n inet_listener imap {\n port = ${port}\n}\n}`,
      'service anvil {\n chroot =\n}\n',
    ].join('\n'),
  });
  const dovecot = startProgram(DOVECOT, ['-F', '-c', join(folder, 'dovecot.conf')]);
  onTestFinished(() => dovecot.stop().then(() => removeFolder(folder)));
  const urlWith = (password: string) => `imap://desk%40works.test:${encodeURIComponent(password)}@127.0.0.1:${port}`;
  const inbox = createImapInbox(urlWith(PASSWORD));
  await expect.poll(() => inbox.count(), { timeout: 20_000 }).toBe(0);

  async function deliver(source: Buffer, flags: string[] = []) {
    const auth = { user: 'desk@works.test', pass: PASSWORD };
    const client = new ImapFlow({ host: '127.0.0.1', port, secure: false, auth, logger: false });
    await client.connect();
    await client.append('INBOX', source, flags);
    await client.logout();
  }
  const filed = () => ['cur', 'new'].flatMap((part) => readdirSync(join(folder, 'mail/.Received', part))).length;
  return { inbox, urlWith, deliver, filed };
}

it.runIf(existsSync(DOVECOT))('takes mail from Dovecot, and leaves there what it could not store', async () => {
  const { inbox, urlWith, deliver, filed } = await startDovecot();
  const { desk, mails, open, ticket } = await openDesk();
  const id = await open();
  const to = mails[0].replyTo;
  await deliver(await rawMail({ to, text: 'First' }), ['\\Seen']);
  await deliver(await rawMail({ to, text: 'Second' }));

  const failing: typeof desk.receiveMail = async (source) => {
    const arrived = await desk.receiveMail(source);
    if (Buffer.from(source).includes('First')) throw new Error('Cut off');
    return arrived;
  };
  await expect(inbox.collect(failing)).rejects.toThrow('Cut off');
  expect([await inbox.count(), filed()]).toEqual([1, 1]);
  await inbox.collect(desk.receiveMail);
  expect([await inbox.count(), filed()]).toEqual([0, 2]);
  expect((await ticket(id)).entries.map(({ text }) => text)).toEqual(['First', 'Second']);

  await expect(createImapInbox(urlWith('wrong')).count()).rejects.toThrow(/authentication failed/i);
});
