import MailComposer from 'nodemailer/lib/mail-composer';
import type Mail from 'nodemailer/lib/mailer';

/** A mail's source, as a mail program sends it. */
export function rawMail(mail: Mail.Options): Promise<Buffer> {
  return new MailComposer({ from: 'customer@example.com', subject: 'Re: Blade jams', ...mail }).compile().build();
}
