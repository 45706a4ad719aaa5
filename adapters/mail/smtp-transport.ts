import { createTransport } from 'nodemailer';
import { z } from 'zod';
import type { MailTransport, Rejection } from '~/domain/mail/post-office';
import type { ConnectionOptions } from './smtp-connection';

export interface Sender {
  readonly name: string;
  readonly address: string;
}

const reply = z.object({ response: z.string(), responseCode: z.number() });
const recipientReplies = z.object({ rejectedErrors: z.array(reply.extend({ recipient: z.string() })) });

export function createSmtpTransport(connection: ConnectionOptions, sender: Sender): MailTransport {
  const transport = createTransport(connection);
  const messageId = (name: string): string => `<${name}@${sender.address.split('@')[1]}>`;
  // As an object, an address is never parsed as a list.
  const mailbox = (address: string): Sender => ({ name: '', address });

  return {
    async send(id, { to, replyTo, language, subject, text, unsubscribeLink, thread }) {
      try {
        // It succeeds as soon as one recipient is accepted.
        const outcome = await transport.sendMail({
          from: sender,
          to: to.map(mailbox),
          replyTo: replyTo === undefined ? undefined : mailbox(replyTo),
          subject,
          text,
          // The same on every try, so that a mail sent twice after a crash shows as one.
          messageId: messageId(id),
          ...(thread && { inReplyTo: messageId(thread), references: messageId(thread) }),
          headers: {
            'Content-Language': language,
            'Auto-Submitted': 'auto-generated',
            // Exchange goes by this one.
            'X-Auto-Response-Suppress': 'OOF, AutoReply',
            ...(unsubscribeLink && {
              'List-Unsubscribe': { prepared: true, value: `<${unsubscribeLink}>` },
              'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
            }),
          },
        });
        return rejectionsIn(outcome) ?? 'sent';
      } catch (error) {
        const rejections = rejectionsIn(error) ?? finalRejections(error, to);
        if (!rejections) throw error;
        return rejections;
      }
    },
  };
}

function rejectionOf(recipient: string, { response, responseCode }: z.infer<typeof reply>): Rejection {
  return { recipient, reply: response, isFinal: responseCode >= 500 };
}

function rejectionsIn(outcome: unknown): Rejection[] | undefined {
  return recipientReplies.safeParse(outcome).data?.rejectedErrors.map((error) => rejectionOf(error.recipient, error));
}

/** A permanent reply to the password, the sender or the text holds for every recipient. */
function finalRejections(error: unknown, recipients: readonly string[]): Rejection[] | undefined {
  const { data } = reply.safeParse(error);
  return data && data.responseCode >= 500 ? recipients.map((recipient) => rejectionOf(recipient, data)) : undefined;
}
