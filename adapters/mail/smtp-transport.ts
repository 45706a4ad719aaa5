import { createTransport } from 'nodemailer';
import type { MailTransport } from '~/domain/mail/post-office';

export interface SmtpOptions {
  /** `smtp://` or `smtps://`, with any user and password. */
  readonly url: string;
  readonly sender: { readonly name: string; readonly address: string };
}

export interface SmtpTransport extends MailTransport {
  /** Connects and signs in, without sending. */
  verify(): Promise<void>;
}

const TIMEOUT_MS = 20_000;

export function createSmtpTransport({ url, sender }: SmtpOptions): SmtpTransport {
  const transport = createTransport({
    url,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  // As an object, an address is never parsed as a list.
  const mailbox = (address: string): { name: string; address: string } => ({ name: '', address });

  return {
    async verify() {
      await transport.verify();
    },
    async send(id, { to, replyTo, language, subject, text, unsubscribeLink }) {
      try {
        await transport.sendMail({
          from: sender,
          to: to.map(mailbox),
          replyTo: replyTo === undefined ? undefined : mailbox(replyTo),
          subject,
          text,
          // The same on every try, so that a mail sent twice after a crash shows as one.
          messageId: `<${id}@${sender.address.split('@')[1]}>`,
          headers: {
            'Content-Language': language,
            'Auto-Submitted': 'auto-generated',
            ...(unsubscribeLink && { 'List-Unsubscribe': `<${unsubscribeLink}>` }),
          },
        });
        return 'sent';
      } catch (error) {
        if (isUnknownRecipient(error)) return 'refused';
        throw error;
      }
    },
  };
}

/** 5.7.x is a matter of policy, such as relaying or signing in, which a maintainer can mend. */
function isUnknownRecipient(error: unknown): boolean {
  if (!(error instanceof Error && 'command' in error && 'response' in error)) return false;
  return error.command === 'RCPT TO' && /^55[013](?![ -]5\.7\.)/.test(String(error.response));
}
