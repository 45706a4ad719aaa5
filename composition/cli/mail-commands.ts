import { OPERATOR } from '~/domain/access/actor';
import type { QueuedMail } from '~/domain/mail/mail-queue';
import type { Result } from '~/domain/shared/result';
import { say, tell, withInstallation, type Cli } from './cli';

export function addMailCommands({ program }: Cli): void {
  const mail = program.command('mail').description('look after the mails that the mail server has not taken');
  mail
    .command('list')
    .description("show them, oldest first, each with the server's reply")
    .option('--json', 'print them as JSON and nothing else')
    .action(list);
  mail
    .command('resend')
    .description('give refused mails to the running site for another try')
    .argument('[ids...]', 'by default all that were refused')
    .action(resend);
  mail.command('discard').description('delete mails without sending them').argument('<ids...>').action(discard);
}

/** Without the text, which may hold a link that sets a password. */
function summaryOf({ id, mail: { to, subject }, postedAt, attempts, dueAt, reply }: QueuedMail) {
  return { id, state: dueAt ? 'waiting' : 'refused', postedAt, attempts, to, subject, reply };
}

async function list({ json }: { readonly json?: boolean }): Promise<void> {
  const mails = (await withInstallation(({ get }) => get('mailQueue').all())).map(summaryOf);
  if (json) return say(JSON.stringify(mails));
  if (mails.length === 0) say('Every mail has been sent.');
  for (const { id, state, postedAt, to, subject, reply } of mails) {
    say(`${id}  ${state}  ${postedAt}\n  To ${to.join(', ')}: ${subject}`);
    if (reply) say(`  ${reply.replaceAll(/\p{Cc}+/gu, ' ')}`);
  }
}

function resend(named: readonly string[]): Promise<void> {
  return withInstallation(async ({ get }) => {
    const ids =
      named.length > 0 ? named : (await get('mailQueue').all()).filter(({ dueAt }) => !dueAt).map(({ id }) => id);
    const count = await forEach(ids, 'refused mail', (id) => get('failedMails').resend(OPERATOR, id));
    say(`Mails to be sent again: ${count}.`);
  });
}

function discard(ids: readonly string[]): Promise<void> {
  return withInstallation(async ({ get }) =>
    say(`Mails deleted: ${await forEach(ids, 'mail', (id) => get('failedMails').discard(OPERATOR, id))}.`),
  );
}

/** Resolves with how many were found, and fails the command for each that was not. */
async function forEach(
  ids: readonly string[],
  kind: string,
  act: (id: string) => Promise<Result<void, string>>,
): Promise<number> {
  const unknown: string[] = [];
  for (const id of ids) if (!(await act(id)).ok) unknown.push(id);
  for (const id of unknown) tell(`No ${kind} has the id ${id}.`);
  if (unknown.length > 0) process.exitCode = 1;
  return ids.length - unknown.length;
}
