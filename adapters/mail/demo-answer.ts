import MailComposer from 'nodemailer/lib/mail-composer';
import type { WriteAnswer } from '~/domain/mail/mailbox';

export const writeAnswer: WriteAnswer = async ({ to, replyTo, subject, text: quoted, receivedAt }, text, files) =>
  new MailComposer({
    from: to[0],
    to: replyTo,
    subject: `Re: ${subject}`,
    text: `${text}\n\nOn ${receivedAt}, the service team wrote:\n${quoted.replaceAll(/^/gm, '> ')}`,
    attachments: files.map(({ fileName, bytes }) => ({ filename: fileName, content: Buffer.from(bytes) })),
  })
    .compile()
    .build();
