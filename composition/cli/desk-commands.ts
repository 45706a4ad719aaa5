import { LARGEST_MAIL_BYTES } from '~/domain/desk/mail/incoming-mail';
import { messageOf } from '~/domain/shared/faults';
import { say, tell, withInstallation, type Cli } from './cli';

/** From sysexits.h. A mail server returns the first to the sender, and tries again after the second. */
const EX_DATAERR = 65;
const EX_TEMPFAIL = 75;

export function addDeskCommands({ program }: Cli): void {
  program
    .command('receive-mail')
    .description("take one mail from standard input, as a ticket's answer or for an employee to look at")
    .action(receive);
}

async function readInput(): Promise<Uint8Array | string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > LARGEST_MAIL_BYTES) return `The mail is larger than ${LARGEST_MAIL_BYTES / 2 ** 20} MB.`;
    chunks.push(chunk);
  }
  return size === 0 ? 'Standard input is empty. Expected a mail.' : Buffer.concat(chunks);
}

function failWith(exitCode: number, reason: string): void {
  tell(reason);
  process.exitCode = exitCode;
}

async function receive(): Promise<void> {
  const source = await readInput();
  if (typeof source === 'string') return failWith(EX_DATAERR, source);
  await withInstallation(async ({ get }) => {
    const desk = get('desk');
    if (!desk) throw new Error('Only tickets in the database take mail, and these are in a service.');
    const { heldFor, ticketId } = await desk.receiveMail(source);
    say(
      heldFor
        ? `Held for an employee (${heldFor}).`
        : ticketId
          ? `Added to ticket ${ticketId}.`
          : 'An employee has deleted this mail before.',
    );
  }).catch((fault: unknown) => failWith(EX_TEMPFAIL, messageOf(fault)));
}
