import { setTimeout as pause } from 'node:timers/promises';
import type { ReceivedMail } from '~/domain/mail/mailbox';

type Server = { readonly port: number };

/** Newest first. */
export async function mailsTo({ port }: Server, address: string): Promise<ReceivedMail[]> {
  const mails = (await (await fetch(`http://127.0.0.1:${port}/demo/mail.json`)).json()) as ReceivedMail[];
  return mails.filter(({ to }) => to.includes(address));
}

/** The newest such mail in the demo's mailbox, once it is there. */
export async function mailTo(
  server: Server,
  address: string,
  fits: (mail: ReceivedMail) => boolean = () => true,
): Promise<ReceivedMail> {
  for (let tries = 0; tries < 150; tries++) {
    const mail = (await mailsTo(server, address)).find(fits);
    if (mail) return mail;
    await pause(200);
  }
  throw new Error(`No such mail reached ${address}`);
}
