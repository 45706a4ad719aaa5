import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { openInstallation } from '~/composition/installation';
import { millwright } from '../support/commands';
import { freePort, startProgram } from '../support/processes';
import { removeFolder, scratchFolder, writeFiles } from '../support/scratch';

const EXIM = '/usr/sbin/exim4';

/** Debian's Exim on loopback. It only queues, and takes mail for other domains only from one sender. */
async function startExim() {
  const [folder, port] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o777);
  writeFiles(folder, {
    'exim.conf': [
      'primary_hostname = mail.works.test',
      `spool_directory = ${folder}/spool`,
      `log_file_path = ${folder}/%slog`,
      `pid_file_path = ${folder}/pid`,
      'local_interfaces = 127.0.0.1',
      `daemon_smtp_ports = ${port}`,
      'keep_environment =',
      'tls_advertise_hosts =',
      'queue_only = true',
      'acl_smtp_rcpt = recipient',
      'begin acl',
      'recipient:',
      '  defer local_parts = busy',
      '  accept domains = works.test',
      '  accept senders = site@works.test',
      '  deny message = relay not permitted',
    ].join('\n'),
  });
  const exim = startProgram(EXIM, ['-C', join(folder, 'exim.conf'), '-bdf']);
  onTestFinished(() => exim.stop().then(() => removeFolder(folder)));
  const answers = () =>
    new Promise((resolve) => {
      const socket = connect(port, '127.0.0.1').on('error', () => resolve(false));
      socket.once('data', () => resolve(Boolean(socket.end('QUIT\r\n'))));
    });
  await expect.poll(answers, { timeout: 20_000 }).toBe(true);
  const input = join(folder, 'spool/input');
  return {
    url: `smtp://127.0.0.1:${port}`,
    count: () => (existsSync(input) ? readdirSync(input) : []).filter((name) => name.endsWith('-H')).length,
  };
}

it.runIf(existsSync(EXIM))('with Exim, a wrong sender fails the check and loses no mail', async () => {
  const exim = await startExim();
  const DATA_DIR = scratchFolder();
  onTestFinished(() => removeFolder(DATA_DIR));
  const store = { DATA_DIR, LOG_LEVEL: 'none' };
  async function siteSendingFrom(MAIL_FROM: string) {
    const site = await openInstallation({
      environment: { ...store, SMTP_URL: exim.url, MAIL_FROM, ENQUIRIES_TO: 'sales@works.test' },
    });
    onTestFinished(site.close);
    const check = site.collect('serviceChecks').find(({ name }) => name === 'Mail server')!.ask;
    return { ...site, check, deliver: () => site.get('postOffice').deliver(site.get('mailTransport')!) };
  }
  const listed = async () => JSON.parse((await millwright(['mail', 'list', '--json'], store)).stdout);

  const wrong = await siteSendingFrom('typo@works.test');
  await expect(wrong.check()).rejects.toThrow('550 relay not permitted');
  const to = ['sales@works.test', 'busy@works.test', 'customer@elsewhere.test'];
  await wrong.get('outbox').post({ to, language: 'en', template: 'subscribed', values: {} });
  await wrong.deliver();
  expect(exim.count()).toBe(1);
  expect(await listed()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ state: 'waiting', to: ['busy@works.test'], reply: expect.stringMatching(/^451 /) }),
      expect.objectContaining({ state: 'refused', to: ['customer@elsewhere.test'], reply: '550 relay not permitted' }),
    ]),
  );

  const mended = await siteSendingFrom('site@works.test');
  await mended.check();
  expect(exim.count()).toBe(1);
  expect((await millwright(['mail', 'resend'], store)).stdout).toBe('Mails to be sent again: 1.\n');
  await mended.deliver();
  expect(exim.count()).toBe(2);

  const [busy] = await listed();
  expect(await millwright(['mail', 'discard', busy.id, 'unknown'], store)).toMatchObject({
    code: 1,
    stdout: 'Mails deleted: 1.\n',
  });
  expect(await listed()).toEqual([]);
});
