import { createGraphqlEnquiries } from '~/adapters/graphql/information/enquiries/graphql-enquiries';
import { createSqlEnquiries } from '~/adapters/sql/enquiries/sql-enquiries';
import { createSqlEnquiryDetails } from '~/adapters/sql/enquiries/sql-enquiry-details';
import { createSqlSubscribers } from '~/adapters/sql/enquiries/sql-subscribers';
import { createAttachments, type Attachments } from '~/domain/enquiries/attachments';
import { createEnquiries, type Enquiries } from '~/domain/enquiries/enquiries';
import type { DetailsStore, EnquiryStore } from '~/domain/enquiries/enquiry';
import { createForwardingStore, type ForwardingStore } from '~/domain/enquiries/forwarding';
import { createFormGate, type FormGate } from '~/domain/enquiries/gate';
import type { SubscriberSearch } from '~/domain/enquiries/inbox/subscriber-list';
import { createLeads, type Leads } from '~/domain/enquiries/leads';
import { createOwnStoreFeed } from '~/domain/enquiries/own-store';
import type { SubscriberStore } from '~/domain/enquiries/subscriber';
import { createSubscriptions, type Subscriptions } from '~/domain/enquiries/subscriptions';
import { createWhitepapers, type Whitepapers } from '~/domain/enquiries/whitepapers';
import { PLACEHOLDER_EMAIL } from '~/domain/mail/placeholder';
import { HOUR, SECOND } from '~/domain/shared/clock';
import type { EnquiriesSettings } from '~/ui/http/site-settings';
import { DEMO_TRACKING_PATH, demoTrackingEndpoint } from '../http/demo-tracking';
import { enquiryRecipientsOf, lacksRecipient, NO_RECIPIENT } from '../settings/enquiries';
import { from, type Area } from '../wiring';
import { embeddedStore } from './embedded-stores';

export interface EnquiriesDependencies {
  /** Where enquiries end up. Everything else goes through `keptEnquiries`. */
  enquiryStore: EnquiryStore;
  /** Absent when enquiries stay in the database. */
  enquiryForwarding: ForwardingStore | undefined;
  keptEnquiries: EnquiryStore;
  detailsStore: DetailsStore;
  attachments: Attachments;
  subscriberStore: SubscriberStore & SubscriberSearch;
  formGate: FormGate;
  whitepapers: Whitepapers;
  enquiries: Enquiries;
  subscriptions: Subscriptions;
  leads: Leads;
  enquiriesSettings: EnquiriesSettings;
}

declare module '../dependencies' {
  interface Dependencies extends EnquiriesDependencies {}
}

const FORWARDING_POLL_MS = 10 * SECOND;

export const enquiriesArea: Area<EnquiriesDependencies> = {
  provides: {
    enquiryStore: from(['informationService', 'database'], ({ informationService, database }) =>
      informationService ? createGraphqlEnquiries(informationService) : embeddedStore(database, createSqlEnquiries),
    ),
    enquiryForwarding: from(
      ['enquiryStore', 'informationService', 'overridden', 'database', 'logger', 'clock'],
      ({ enquiryStore, informationService, overridden, database, logger, clock }) =>
        overridden.includes('enquiryStore')
          ? createOwnStoreFeed({
              holding: createSqlEnquiries(database),
              ownStore: enquiryStore,
              afterCommit: database.afterCommit,
              onFailure: (error) => logger.warn('An enquiry waits for its store', { error }),
              clock,
            })
          : informationService &&
            createForwardingStore(createSqlEnquiries(database), createGraphqlEnquiries(informationService)),
    ),
    keptEnquiries: from(
      ['enquiryStore', 'enquiryForwarding'],
      ({ enquiryStore, enquiryForwarding }) => enquiryForwarding ?? enquiryStore,
    ),
    detailsStore: from(['database'], ({ database }) => createSqlEnquiryDetails(database)),
    attachments: from(['detailsStore', 'signer'], createAttachments),
    subscriberStore: from(['database'], ({ database }) => createSqlSubscribers(database)),
    formGate: from(['settings', 'rateLimits', 'transactions'], ({ settings, ...ports }) =>
      createFormGate(ports, settings.enquiries.attemptsPerAddress),
    ),
    whitepapers: from(['content', 'pageAccess', 'signer'], createWhitepapers),
    enquiries: from(
      [
        'settings',
        'forms',
        'formProducts',
        'keptEnquiries',
        'detailsStore',
        'leadStore',
        'leadMail',
        'webhooks',
        'fileStore',
        'attachments',
        'formGate',
        'whitepapers',
        'outbox',
        'texts',
        'clock',
        'ids',
      ],
      ({ settings, keptEnquiries, ...ports }) =>
        createEnquiries(
          { ...ports, enquiryStore: keptEnquiries },
          {
            ...settings.enquiries,
            recipients: lacksRecipient(settings)
              ? [...settings.enquiries.recipients, { to: [PLACEHOLDER_EMAIL] }]
              : enquiryRecipientsOf(settings),
          },
        ),
    ),
    subscriptions: from(
      ['subscriberStore', 'formGate', 'outbox', 'webhooks', 'transactions', 'texts', 'signer', 'clock', 'ids'],
      createSubscriptions,
    ),
    leads: from(['forms', 'keptEnquiries', 'detailsStore', 'subscriberStore', 'subscriptions', 'sites'], (ports) =>
      createLeads({ ...ports, enquiryStore: ports.keptEnquiries }),
    ),
    enquiriesSettings: from(['settings'], ({ settings: { enquiries, tracking, isDemo } }) => ({
      privacyPage: enquiries.privacyPage,
      tracking: {
        scriptUrl: tracking.scriptUrl ?? (isDemo ? DEMO_TRACKING_PATH : undefined),
        pageViewEvent: tracking.pageViewEvent,
        consentStorageKey: tracking.consentStorageKey,
      },
    })),
  },
  startTasks: from(['settings', 'logger'], ({ settings, logger }) =>
    lacksRecipient(settings) ? [async () => logger.warn(NO_RECIPIENT)] : [],
  ),
  jobs: from(['enquiries', 'subscriptions', 'enquiryForwarding'], ({ enquiries, subscriptions, enquiryForwarding }) => [
    { name: 'old enquiries', everyMs: HOUR, run: () => enquiries.forgetOld() },
    { name: 'unconfirmed subscriptions', everyMs: HOUR, run: () => subscriptions.forgetUnconfirmed() },
    ...(enquiryForwarding
      ? [{ name: 'enquiry forwarding', everyMs: FORWARDING_POLL_MS, run: () => enquiryForwarding.forward() }]
      : []),
  ]),
  endpoints: from(['settings'], ({ settings }) => (settings.isDemo ? [demoTrackingEndpoint] : [])),
  allowedSources: from(['settings'], ({ settings: { tracking } }) =>
    (tracking.scriptUrl === undefined ? [] : [new URL(tracking.scriptUrl).origin, ...tracking.allowedSources]).flatMap(
      (source) => (['script-src', 'connect-src', 'frame-src'] as const).map((directive) => ({ directive, source })),
    ),
  ),
};
