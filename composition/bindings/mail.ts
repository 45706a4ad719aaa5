import { checkSmtp } from '~/adapters/mail/check-smtp';
import { connectionOptionsOf } from '~/adapters/mail/smtp-connection';
import { createSmtpTransport } from '~/adapters/mail/smtp-transport';
import { createSqlFailedMail } from '~/adapters/sql/mail/sql-failed-mail';
import { createSqlMailQueue } from '~/adapters/sql/mail/sql-mail-queue';
import { createSqlMailbox } from '~/adapters/sql/mail/sql-mailbox';
import { createFailedMails } from '~/domain/mail/failed-mail';
import type { Outbox } from '~/domain/mail/mail';
import type { MailQueue } from '~/domain/mail/mail-queue';
import type { Mailbox } from '~/domain/mail/mailbox';
import { replacingPlaceholder } from '~/domain/mail/placeholder';
import { CLAIM_RENEWAL_MS, createPostOffice, type MailTransport, type PostOffice } from '~/domain/mail/post-office';
import type { Services } from '~/ui/http/services';
import { companyRecipientsOf, enquiryRecipientsOf } from '../settings/enquiries';
import type { Settings } from '../settings/settings';
import { from, type Area } from '../wiring';

export interface MailDependencies extends Pick<Services, 'failedMails'> {
  mailQueue: MailQueue;
  postOffice: PostOffice;
  outbox: Outbox;
  /** Only the demo has one. */
  mailbox: Mailbox | undefined;
  mailTransport: MailTransport | undefined;
}

declare module '../dependencies' {
  interface Dependencies extends MailDependencies {}
}

const DELIVERY_POLL_MS = 500;

function senderOf({ mail, company, publicOrigins }: Settings): string {
  return mail.from ?? company.email ?? `no-reply@${new URL(publicOrigins[0]).hostname}`;
}

export const mailArea: Area<MailDependencies> = {
  provides: {
    mailQueue: from(['database'], ({ database }) => createSqlMailQueue(database)),
    postOffice: from(
      ['settings', 'signer', 'leadMail', 'mailQueue', 'transactions', 'texts', 'clock', 'ids', 'logger'],
      ({ settings, signer, leadMail, ...ports }) =>
        createPostOffice(
          { ...ports, onDelivered: leadMail.noteDelivery },
          signer.fingerprint('mail-route', `${settings.mail.smtpUrl} ${senderOf(settings)}`),
        ),
    ),
    outbox: from(['postOffice'], ({ postOffice }) => postOffice),
    failedMails: from(['database', 'mailQueue', 'write', 'clock'], ({ database, ...ports }) =>
      createFailedMails(createSqlFailedMail(database), ports),
    ),
    mailbox: from(['settings', 'database', 'clock'], ({ settings, database, clock }) =>
      settings.isDemo ? createSqlMailbox(database, clock) : undefined,
    ),
    mailTransport: from(['settings', 'mailbox'], ({ settings, mailbox }) => {
      if (settings.mail.smtpUrl === undefined) return mailbox;
      const sender = { name: settings.company.name, address: senderOf(settings) };
      const smtp = createSmtpTransport(connectionOptionsOf(settings.mail.smtpUrl), sender);
      return settings.isDemo ? smtp : replacingPlaceholder(smtp, companyRecipientsOf(settings));
    }),
  },

  startTasks: from(['postOffice', 'mailTransport', 'logger'], ({ postOffice, mailTransport, logger }) => [
    mailTransport
      ? postOffice.retryUnderNewSettings
      : async () => logger.warn('SMTP_URL is not set: mail waits in the outbox until it is'),
  ]),

  jobs: from(['postOffice', 'mailTransport', 'shutdown'], ({ postOffice, mailTransport, shutdown }) =>
    mailTransport
      ? [
          { name: 'outbox', everyMs: DELIVERY_POLL_MS, run: () => postOffice.deliver(mailTransport, shutdown.signal) },
          { name: 'outbox claims', everyMs: CLAIM_RENEWAL_MS, run: postOffice.renewClaims },
        ]
      : [],
  ),

  serviceChecks: from(['settings'], ({ settings }) => {
    const { smtpUrl } = settings.mail;
    const recipients = [...new Set(enquiryRecipientsOf(settings).flatMap(({ to }) => to))];
    return smtpUrl === undefined
      ? []
      : [{ name: 'Mail server', ask: () => checkSmtp(connectionOptionsOf(smtpUrl), senderOf(settings), recipients) }];
  }),

  demoNotes: from(['settings'], ({ settings }) => [`Mailbox: ${settings.publicOrigins[0]}/demo/mail`]),
};
