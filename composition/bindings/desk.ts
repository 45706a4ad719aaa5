import { writeAnswer } from '~/adapters/mail/demo-answer';
import { createImapInbox, type Inbox } from '~/adapters/mail/imap-inbox';
import { readMail } from '~/adapters/mail/read-mail';
import { createSqlArrivals } from '~/adapters/sql/desk/sql-arrivals';
import { createSqlCases } from '~/adapters/sql/desk/sql-cases';
import { createSqlRules } from '~/adapters/sql/desk/sql-rules';
import { createCaseKeeper, type CaseKeeper } from '~/domain/desk/case-keeper';
import { createCaseWork } from '~/domain/desk/case-work';
import { createCustomerSide } from '~/domain/desk/customer-side';
import type { Desk } from '~/domain/desk/desk';
import type { CaseStore, RuleStore } from '~/domain/desk/desk-stores';
import { createIntake } from '~/domain/desk/intake';
import { createHeldMail } from '~/domain/desk/mail/held-mail';
import type { ArrivalLog } from '~/domain/desk/mail/incoming-mail';
import { createReceiveMail } from '~/domain/desk/mail/mail-reception';
import { createReplyRoutes, type ReplyRoutes } from '~/domain/desk/mail/reply-routes';
import { createMergeTickets } from '~/domain/desk/merging';
import { createQueue } from '~/domain/desk/queue';
import { createRatingLinks } from '~/domain/desk/rating-links';
import { createMakeReport } from '~/domain/desk/reports';
import { createRuleBook } from '~/domain/desk/rules/rule-book';
import { promisesReplyHours } from '~/domain/desk/rules/rules';
import { createStaffSide } from '~/domain/desk/staff-side';
import { createWatchCases, type WatchCases } from '~/domain/desk/watch';
import type { WriteAnswer } from '~/domain/mail/mailbox';
import { MINUTE, SECOND } from '~/domain/shared/clock';
import { NO_FOLLOWER, type TicketFollower } from '~/domain/tickets/ticket-follower';
import type { ServiceContact } from '~/ui/http/site-settings';
import { from, type Area } from '../wiring';
import { areEmbedded } from './embedded-stores';

export interface DeskDependencies {
  caseStore: CaseStore;
  ruleStore: RuleStore;
  arrivalLog: ArrivalLog;
  replyRoutes: ReplyRoutes | undefined;
  caseKeeper: CaseKeeper;
  /** Whether the tickets are in the database. */
  hasDesk: boolean;
  ticketFollower: TicketFollower;
  desk: Desk | undefined;
  watchCases: WatchCases;
  inbox: Inbox | undefined;
  writeAnswer: WriteAnswer;
  serviceContact: () => Promise<ServiceContact>;
}

declare module '../dependencies' {
  interface Dependencies extends DeskDependencies {}
}

const DEMO_REPLY_ADDRESS = 'tickets@example.net';
const LARGEST_DEMO_ANSWER_BYTES = 15 * 2 ** 20;

const DESK_PORTS = [
  'addressBook',
  'arrivalLog',
  'auditTrail',
  'caseKeeper',
  'caseStore',
  'clock',
  'directory',
  'fallbackLanguage',
  'fileStore',
  'ids',
  'inventory',
  'messages',
  'outbox',
  'rateLimits',
  'replyRoutes',
  'ruleStore',
  'signer',
  'texts',
  'ticketDesk',
  'ticketMails',
  'transactions',
  'uploadRules',
  'uploads',
] as const;

export const deskArea: Area<DeskDependencies> = {
  provides: {
    caseStore: from(['database', 'settings'], ({ database, settings }) =>
      createSqlCases(database, settings.company.timeZone),
    ),
    ruleStore: from(['database', 'settings'], ({ database, settings }) =>
      createSqlRules(database, settings.portal.replyHours),
    ),
    arrivalLog: from(['database'], ({ database }) => createSqlArrivals(database)),
    replyRoutes: from(['settings', 'signer'], ({ settings: { portal, mail, isDemo }, signer }) => {
      const address = portal.replyAddress ?? (isDemo && mail.smtpUrl === undefined ? DEMO_REPLY_ADDRESS : undefined);
      return address === undefined ? undefined : createReplyRoutes(signer, address);
    }),
    caseKeeper: from(
      ['caseStore', 'ruleStore', 'directory', 'replyRoutes', 'signer', 'transactions', 'clock'],
      createCaseKeeper,
    ),
    hasDesk: from(['database', 'ticketStore'], ({ database, ticketStore }) => areEmbedded(database, ticketStore)),
    ticketFollower: from(['hasDesk', 'caseKeeper'], ({ hasDesk, caseKeeper }) => (hasDesk ? caseKeeper : NO_FOLLOWER)),
    desk: from(['hasDesk', 'settings', ...DESK_PORTS], ({ hasDesk, settings, ...ports }) => {
      if (!hasDesk) return undefined;
      const work = createCaseWork(ports);
      const heldMail = createHeldMail({ ...ports, readMail, caseWork: work });
      return {
        work,
        heldMail,
        queue: createQueue(ports),
        merge: createMergeTickets(ports),
        intake: createIntake({ ...ports, heldMail }),
        staffSide: createStaffSide(ports),
        customerSide: createCustomerSide(ports),
        ratingLinks: createRatingLinks(ports),
        receiveMail: createReceiveMail({ ...ports, readMail }),
        report: createMakeReport(ports, settings.company.timeZone),
        ruleBook: createRuleBook(ports),
        rules: () => ports.ruleStore.current(),
      };
    }),
    watchCases: from(
      ['settings', 'caseStore', 'caseKeeper', 'ticketDesk', 'ticketMails', 'outbox', 'clock'],
      ({ settings, ...ports }) => createWatchCases(ports, settings.company.name),
    ),
    inbox: from(['settings'], ({ settings: { mail } }) =>
      mail.imapUrl === undefined ? undefined : createImapInbox(mail.imapUrl),
    ),
    writeAnswer: from([], () => writeAnswer),
    serviceContact: from(
      ['settings', 'hasDesk', 'ruleStore'],
      ({ settings: { portal, company }, hasDesk, ruleStore }) =>
        async () => ({
          hotline: portal.hotline ?? company.phone,
          email: portal.email ?? company.email,
          replyHours: !hasDesk || promisesReplyHours(await ruleStore.current()) ? portal.replyHours : undefined,
        }),
    ),
  },

  bodyLimits: from(['settings'], ({ settings }) =>
    settings.isDemo ? [{ path: /^\/demo\/mail(?:\.data)?$/, bytes: LARGEST_DEMO_ANSWER_BYTES }] : [],
  ),

  startTasks: from(['hasDesk', 'caseKeeper'], ({ hasDesk, caseKeeper }) =>
    hasDesk ? [() => caseKeeper.catchUp()] : [],
  ),

  jobs: from(
    ['desk', 'caseKeeper', 'watchCases', 'inbox', 'shutdown'],
    ({ desk, caseKeeper, watchCases, inbox, shutdown }) =>
      desk
        ? [
            { name: 'ticket alarms', everyMs: MINUTE, run: watchCases },
            // During an upgrade, a server of the earlier version still writes tickets without their cases.
            { name: 'ticket cases', everyMs: 10 * MINUTE, run: () => caseKeeper.catchUp() },
            ...(inbox
              ? [
                  {
                    name: 'incoming mail',
                    everyMs: 20 * SECOND,
                    run: () => inbox.collect(desk.receiveMail, shutdown.signal),
                  },
                ]
              : []),
          ]
        : [],
  ),

  serviceChecks: from(['inbox', 'hasDesk'], ({ inbox, hasDesk }) => {
    async function ask(checked: Inbox): Promise<string> {
      if (!hasDesk) throw new Error('IMAP_URL is set, but only tickets in the database take mail');
      return `mails waiting: ${await checked.count()}`;
    }
    return inbox ? [{ name: 'Ticket mailbox', ask: () => ask(inbox) }] : [];
  }),
};
