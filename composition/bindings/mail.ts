import { createSmtpTransport, type SmtpTransport } from '~/adapters/mail/smtp-transport';
import { createSqlMailQueue } from '~/adapters/sql/mail/sql-mail-queue';
import { createSqlMailbox } from '~/adapters/sql/mail/sql-mailbox';
import type { Mailbox } from '~/domain/mail/mailbox';
import { createPostOffice, type MailQueue, type MailTransport, type PostOffice } from '~/domain/mail/post-office';
import type { Outbox } from '~/domain/shared/mail';
import { from, type Area } from '../wiring';

export interface MailDependencies {
  mailQueue: MailQueue;
  postOffice: PostOffice;
  outbox: Outbox;
  smtp: SmtpTransport | undefined;
  /** Only the demo has one. */
  mailbox: Mailbox | undefined;
  mailTransport: MailTransport | undefined;
}

const DELIVERY_POLL_MS = 500;

export const mailArea: Area<MailDependencies> = {
  provides: {
    mailQueue: from(['database'], ({ database }) => createSqlMailQueue(database)),
    postOffice: from(['mailQueue', 'texts', 'clock', 'ids', 'logger'], createPostOffice),
    outbox: from(['postOffice'], ({ postOffice }) => postOffice),
    smtp: from(['settings'], ({ settings: { mail, company, publicOrigins } }) => {
      const address = mail.from ?? company.email ?? `no-reply@${new URL(publicOrigins[0]).hostname}`;
      return mail.smtpUrl === undefined
        ? undefined
        : createSmtpTransport({ url: mail.smtpUrl, sender: { name: company.name, address } });
    }),
    mailbox: from(['settings', 'database', 'clock'], ({ settings, database, clock }) =>
      settings.isDemo ? createSqlMailbox(database, clock) : undefined,
    ),
    mailTransport: from(['smtp', 'mailbox'], ({ smtp, mailbox }) => smtp ?? mailbox),
  },
  startTasks: from(['mailTransport', 'logger'], ({ mailTransport, logger }) =>
    mailTransport ? [] : [async () => logger.warn('SMTP_URL is not set: mail waits in the outbox until it is')],
  ),
  jobs: from(['postOffice', 'mailTransport'], ({ postOffice, mailTransport }) =>
    mailTransport ? [{ name: 'outbox', everyMs: DELIVERY_POLL_MS, run: () => postOffice.deliver(mailTransport) }] : [],
  ),
  serviceChecks: from(['smtp'], ({ smtp }) =>
    smtp ? [{ name: 'Mail server', ask: () => smtp.verify().then(() => 'accepts our connection') }] : [],
  ),
  demoNotes: from(['settings'], ({ settings }) => [`Mailbox: ${settings.publicOrigins[0]}/demo/mail`]),
};
