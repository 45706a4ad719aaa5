import type { Sites } from '~/domain/content/sites';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { QUESTIONS, type DetailsStore, type EnquiryStore, type Lead } from './enquiry';
import { BETWEEN_ANSWERS } from './forms/fields';
import type { Forms } from './forms/forms';
import { TICKED } from './forms/read-answer';
import type { SubscriberStore } from './subscriber';
import type { Subscriptions } from './subscriptions';

/** A header, and a row for each lead. */
export type LeadRows = readonly (readonly string[])[];

export interface LeadSheet {
  readonly leads: readonly Lead[];
  readonly rows: LeadRows;
}

export interface Leads {
  /** Oldest first. */
  all(): Promise<Lead[]>;
  /** Of all forms, under the standard questions and any other that was answered. */
  enquiries(): Promise<LeadSheet>;
  /** Under the form's fields and those that it once had. Nothing for a form that neither exists nor has enquiries. */
  enquiriesOf(form: string): Promise<LeadSheet | undefined>;
  /** Only those who confirmed, each with the link that a newsletter must offer them. */
  subscribers(): Promise<LeadRows>;
}

interface LeadPorts {
  readonly forms: Forms;
  readonly enquiryStore: EnquiryStore;
  readonly detailsStore: DetailsStore;
  readonly subscriberStore: SubscriberStore;
  readonly subscriptions: Subscriptions;
  readonly sites: Sites;
}

const FACTS = ['id', 'receivedAt', 'form', 'language', 'page'] as const;
export const PRODUCTS_COLUMN = 'aboutProducts';

function cellOf({ answers, details }: Lead, column: string): string {
  if (column === PRODUCTS_COLUMN) return details?.products.map(({ slug }) => slug).join(BETWEEN_ANSWERS) ?? '';
  return answers[column] ?? (details?.consents.some(({ name }) => name === column) ? TICKED : '');
}

export function leadSheetOf(leads: readonly Lead[], first: readonly string[], last: readonly string[] = []): LeadSheet {
  const columns = [...new Set([...first, ...leads.flatMap(({ answers }) => Object.keys(answers)), ...last])];
  const rows = leads.map((lead) => [...FACTS.map((fact) => lead[fact]), ...columns.map((name) => cellOf(lead, name))]);
  return { leads, rows: [[...FACTS, ...columns], ...rows] };
}

export function createLeads(ports: LeadPorts): Leads {
  const { forms, enquiryStore, detailsStore, subscriberStore, subscriptions, sites } = ports;

  async function all(): Promise<Lead[]> {
    const enquiries = await enquiryStore.all();
    const details = await detailsStore.all();
    return enquiries.map((enquiry) => ({ ...enquiry, details: details.get(enquiry.id) }));
  }

  return {
    all,
    enquiries: async () => leadSheetOf(await all(), QUESTIONS),
    async enquiriesOf(name) {
      const fields = (await forms.all()).get(name)?.fields.map((field) => field.name);
      const leads = (await all()).filter(({ form }) => form === name);
      return fields || leads.length > 0 ? leadSheetOf(leads, fields ?? [], [PRODUCTS_COLUMN]) : undefined;
    },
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
