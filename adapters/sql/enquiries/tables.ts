import type { Answers, EnquiryDetails } from '~/domain/enquiries/enquiry';
import type { LeadState } from '~/domain/enquiries/inbox/handling';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';
import type { Json } from '../columns';

export interface EnquiryTables {
  enquiries: {
    id: string;
    form: string;
    received_at: Timestamp;
    language: Language;
    page: string;
    answers: Json<Answers>;
    /** Set while it waits for a maintainer's own store. */
    due_at: Timestamp | null;
  };
  enquiry_details: {
    id: string;
    received_at: Timestamp;
    document: Json<EnquiryDetails>;
    mail_state: 'posted' | 'delivered' | 'noRecipient' | null;
  };
  /** How each enquiry is handled, and what the inbox finds it by. */
  leads: {
    id: string;
    state: LeadState;
    search_text: string;
    received_at: Timestamp;
    form: string;
    sender: string;
    version: number;
    owner_id: string | null;
    changed_by: string | null;
  };
  lead_notes: { position: number; lead_id: string; at: Timestamp; author: string; text: string };
  subscribers: {
    id: string;
    email: string;
    language: Language;
    page: string;
    requested_at: Timestamp;
    confirmed_at: Timestamp | null;
  };
}
