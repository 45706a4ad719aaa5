import type { Answers, EnquiryDetails } from '~/domain/enquiries/enquiry';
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
  };
  enquiry_details: { id: string; received_at: Timestamp; document: Json<EnquiryDetails> };
  subscribers: {
    id: string;
    email: string;
    language: Language;
    page: string;
    requested_at: Timestamp;
    confirmed_at: Timestamp | null;
  };
}
