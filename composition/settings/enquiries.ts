import { z } from 'zod';
import type { RecipientRule } from '~/domain/enquiries/recipients';
import { WORLD_COUNTRY_CODES } from '~/domain/sites/world-countries';
import { language, listOf, section, text, wholeNumber } from './section';

const LONGEST_RETENTION_DAYS = 36_500;

const emails = listOf(z.email({ error: 'expected an email address' }));
const country = z.string().refine((code) => WORLD_COUNTRY_CODES.includes(code), {
  error: 'expected a country code such as CH',
});

export const enquiriesSettings = section(
  {
    recipients: z
      .array(
        z.strictObject({
          forms: listOf(text).optional(),
          countries: listOf(country).optional(),
          to: emails,
        }),
      )
      .default([]),
    /** For an enquiry that no rule fits. By default the company's email. */
    to: emails.optional(),
    language,
    attemptsPerAddress: wholeNumber(1).default(100),
    retentionDays: wholeNumber(1, LONGEST_RETENTION_DAYS).default(730),
    /** The id of the page that forms and the consent banner link to. */
    privacyPage: text.default('page-privacy'),
  },
  {
    environment: {
      ENQUIRIES_TO: 'to',
      ENQUIRIES_ATTEMPTS_PER_ADDRESS: 'attemptsPerAddress',
      ENQUIRIES_RETENTION_DAYS: 'retentionDays',
    },
  },
);

interface RecipientSettings {
  readonly enquiries: { readonly recipients: readonly RecipientRule[]; readonly to?: readonly string[] };
  readonly company: { readonly email?: string };
}

/** The rules as written, and a last one that fits every enquiry. */
export function enquiryRecipientsOf({ enquiries, company }: RecipientSettings): RecipientRule[] {
  return [...enquiries.recipients, { to: enquiries.to ?? (company.email === undefined ? [] : [company.email]) }];
}

/** Who gets an enquiry that no rule fits. */
export function companyRecipientsOf(settings: RecipientSettings): readonly string[] {
  return enquiryRecipientsOf(settings).at(-1)?.to ?? [];
}

export const NO_RECIPIENT = 'Neither company.email nor ENQUIRIES_TO is set: mail about enquiries waits until one is.';

/** Whether some enquiry would have nobody to go to. */
export function lacksRecipient({ enquiries, company }: RecipientSettings): boolean {
  const hasRuleForAll = enquiries.recipients.some(({ forms, countries }) => !forms && !countries);
  return !hasRuleForAll && enquiries.to === undefined && company.email === undefined;
}
