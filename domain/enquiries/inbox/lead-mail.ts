import type { Timestamp } from '~/domain/shared/clock';

export interface MailStanding {
  /** `unknown` is for an enquiry from before this was kept, and `discarded` for a mail that left the outbox unsent. */
  readonly state: 'delivered' | 'waiting' | 'retrying' | 'refused' | 'discarded' | 'noRecipient' | 'unknown';
  /** Why the last attempt failed, in the server's words. */
  readonly reply?: string;
}

/** What became of the mail that tells the company of an enquiry. */
export interface LeadMail {
  note(enquiryId: string, state: 'posted' | 'noRecipient'): Promise<void>;
  /** For any mail that the server has taken for all its recipients. */
  noteDelivery(mailId: string): Promise<void>;
  standingOf(enquiryIds: readonly string[]): Promise<ReadonlyMap<string, MailStanding>>;
  /** The enquiries whose mail was refused or is being retried. */
  failedIds(): Promise<string[]>;
  /** Whether there was a failed mail to make due. */
  release(enquiryId: string, dueAt: Timestamp): Promise<boolean>;
}

export const LEAD_MAIL_PREFIX = 'enquiry.';

export const mailIdOfLead = (enquiryId: string): string => LEAD_MAIL_PREFIX + enquiryId;

/** A mail that only some recipients refused goes on under its id and a suffix. */
export function leadOfMail(mailId: string): string | undefined {
  return mailId.startsWith(LEAD_MAIL_PREFIX) ? mailId.split('.')[1] : undefined;
}
