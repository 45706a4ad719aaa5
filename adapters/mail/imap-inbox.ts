import type { ImapFlow } from 'imapflow';
import { LARGEST_MAIL_BYTES } from '~/domain/desk/mail/incoming-mail';
import type { ReceiveMail } from '~/domain/desk/mail/mail-reception';
import { isLoopbackHost } from '~/domain/sites/addresses/loopback';

export interface Inbox {
  /** Hands each mail over, and moves it to `DONE_FOLDER` only once that has succeeded. */
  collect(receive: ReceiveMail, stop?: { readonly aborted: boolean }): Promise<void>;
  count(): Promise<number>;
}

/** A flag would not do: people who look into the mailbox set "seen", and Exchange keeps no others. */
export const DONE_FOLDER = 'Received';

const START_BYTES = 2 ** 16;

/** `url` is `imap://` or `imaps://`, with a user, a password and any folder. A password leaves the machine only under TLS. */
export function createImapInbox(url: string): Inbox {
  const { protocol, hostname, port, username, password, pathname } = new URL(url);
  const secure = protocol === 'imaps:';

  async function inFolder<Value>(work: (client: ImapFlow, uids: number[]) => Promise<Value>): Promise<Value> {
    const { ImapFlow: Client } = await import('imapflow');
    const client = new Client({
      host: hostname.replaceAll(/^\[|\]$/g, ''),
      port: Number(port) || (secure ? 993 : 143),
      secure,
      doSTARTTLS: secure ? undefined : !isLoopbackHost(hostname),
      auth: { user: decodeURIComponent(username), pass: decodeURIComponent(password) },
      disableAutoIdle: true,
      logger: false,
    });
    // Without a listener it would end the process. The command under way fails by itself.
    client.on('error', () => undefined);
    try {
      await client.connect();
      await client.mailboxOpen(decodeURIComponent(pathname.slice(1)) || 'INBOX');
      const uids = await client.search({ deleted: false }, { uid: true });
      if (!uids) throw new Error('The mail server did not list the folder');
      return await work(client, uids);
    } catch (fault) {
      // The library's own message is only "Command failed".
      if (fault instanceof Error && 'responseText' in fault)
        throw new Error(`The mail server answered: ${String(fault.responseText)}`, { cause: fault });
      throw fault;
    } finally {
      client.close();
    }
  }

  async function take(client: ImapFlow, uid: string, receive: ReceiveMail): Promise<void> {
    const listed = await client.fetchOne(uid, { size: true }, { uid: true });
    const isCut = listed ? (listed.size ?? 0) > LARGEST_MAIL_BYTES : false;
    const mail =
      listed && (await client.fetchOne(uid, { source: isCut ? { maxLength: START_BYTES } : true }, { uid: true }));
    // Another server of this site has taken it.
    if (!mail || !mail.source) return;
    await receive(mail.source, isCut);
    if (!(await client.messageMove(uid, DONE_FOLDER, { uid: true })))
      throw new Error(`The mail server did not move a mail to ${DONE_FOLDER}`);
  }

  return {
    count: () => inFolder(async (_client, uids) => uids.length),
    collect: (receive, stop) =>
      inFolder(async (client, uids) => {
        if (uids.length > 0) await client.mailboxCreate(DONE_FOLDER);
        const faults: unknown[] = [];
        // One mail that fails must not hold up those behind it.
        for (const uid of uids)
          if (!stop?.aborted) await take(client, String(uid), receive).catch((fault: unknown) => faults.push(fault));
        if (faults.length > 0) throw faults[0];
      }),
  };
}
