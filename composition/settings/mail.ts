import { z } from 'zod';
import { section, wholeNumber } from './section';

export const mailSettings = section(
  {
    /** Without it the demo uses its mailbox page, and a real site keeps its mail in the outbox. */
    smtpUrl: z
      .url({ protocol: /^smtps?$/, error: 'expected an address such as smtps://user:password@mail.example.com' })
      .optional(),
    /** The mailbox that answers to tickets arrive in. */
    imapUrl: z
      .url({ protocol: /^imaps?$/, error: 'expected an address such as imaps://user:password@mail.example.com' })
      .optional(),
    /** By default the company's email. */
    from: z.email({ error: 'expected an email address' }).optional(),
    /** Of refused mail and the demo's mailbox. Without it they stay, since nobody has read a refused mail. */
    retentionDays: wholeNumber(1, 36_500).optional(),
  },
  {
    environment: { SMTP_URL: 'smtpUrl', IMAP_URL: 'imapUrl', MAIL_FROM: 'from', MAIL_RETENTION_DAYS: 'retentionDays' },
  },
);
