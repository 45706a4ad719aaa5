import type { Sites } from '~/domain/content/sites';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { QUESTIONS, type EnquiryStore } from './enquiry';
import type { SubscriberStore } from './subscriber';
import type { Subscriptions } from './subscriptions';

/** A header, and a row for each lead. */
export type LeadRows = readonly (readonly string[])[];

export interface Leads {
  enquiries(): Promise<LeadRows>;
  /** Only those who confirmed, each with the link that a newsletter must offer them. */
  subscribers(): Promise<LeadRows>;
}

interface LeadPorts {
  readonly enquiryStore: EnquiryStore;
  readonly subscriberStore: SubscriberStore;
  readonly subscriptions: Subscriptions;
  readonly sites: Sites;
}

export function createLeads({ enquiryStore, subscriberStore, subscriptions, sites }: LeadPorts): Leads {
  return {
    enquiries: async () => [
      ['id', 'receivedAt', 'form', 'language', 'page', ...QUESTIONS],
      ...(await enquiryStore.all()).map(({ id, receivedAt, form, language, page, answers }) =>
        [id, receivedAt, form, language, page].concat(QUESTIONS.map((question) => answers[question] ?? '')),
      ),
    ],
    async subscribers() {
      const network = await sites.network();
      const rows = (await subscriberStore.confirmed()).map((subscriber) => {
        const { email, language, page, requestedAt, confirmedAt = '' } = subscriber;
        const place = { site: network.main, locale: nearestLocale(network, network.main, language) };
        return [email, language, page, requestedAt, confirmedAt, subscriptions.linkTo('end', subscriber, place)];
      });
      return [['email', 'language', 'page', 'requestedAt', 'confirmedAt', 'unsubscribeLink'], ...rows];
    },
  };
}
