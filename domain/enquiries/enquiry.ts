import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';
import type { FieldType } from './forms/fields';

/** What the standard forms ask, in the order in which mails and exports list it before any other question. */
export const QUESTIONS = [
  'subject',
  'firstName',
  'lastName',
  'email',
  'telephone',
  'company',
  'country',
  'product',
  'serialNumber',
  'helpful',
  'message',
] as const;

export type Question = (typeof QUESTIONS)[number];

/** By the fields' names. A choice is its value, a country its code, a product its slug and a file its name. */
export type Answers = Readonly<Partial<Record<string, string>>>;

export interface Enquiry {
  readonly id: string;
  readonly form: string;
  readonly receivedAt: Timestamp;
  readonly language: Language;
  /** The absolute address of the page that it was sent from. */
  readonly page: string;
  readonly answers: Answers;
}

export interface EnquiryStore {
  /** An id that is stored already changes nothing, so a delivery can be repeated. */
  add(enquiry: Enquiry): Promise<void>;
  /** Oldest first. */
  all(): Promise<readonly Enquiry[]>;
  removeBefore(instant: Timestamp): Promise<void>;
}

export interface NamedProduct {
  readonly slug: string;
  readonly name: string;
}

export interface AskedQuestion {
  readonly name: string;
  readonly type: FieldType;
  readonly label: string;
  /** The answer in words, where it is stored as a code. */
  readonly shown?: string;
}

export interface EnquiryFile {
  /** Unique among all enquiries' files. */
  readonly id: string;
  readonly field: string;
  readonly name: string;
  readonly size: number;
}

/** How an enquiry was asked, so that it reads the same after its form has changed. In the company's language. */
export interface EnquiryDetails {
  readonly title: string;
  /** Those that were answered. */
  readonly questions: readonly AskedQuestion[];
  readonly files: readonly EnquiryFile[];
  /** Those that were chosen, and those that its page showed. */
  readonly products: readonly NamedProduct[];
  /** Each that was given, in the words that the sender saw. */
  readonly consents: readonly { readonly name: string; readonly words: string }[];
}

/** An enquiry of stored format 1 has no details. */
export interface Lead extends Enquiry {
  readonly details?: EnquiryDetails;
}

/** It is in the database wherever the enquiries are. */
export interface DetailsStore {
  add(enquiry: Enquiry, details: EnquiryDetails): Promise<void>;
  byId(id: string): Promise<EnquiryDetails | undefined>;
  /** By the enquiries' ids. */
  all(receivedBefore?: Timestamp): Promise<ReadonlyMap<string, EnquiryDetails>>;
  remove(id: string): Promise<void>;
}

export function isQuestion(name: string): name is Question {
  return QUESTIONS.some((question) => question === name);
}

/** The address in its first email field. */
export function senderOf({ answers, details }: Lead): string | undefined {
  const field = details ? details.questions.find(({ type }) => type === 'email')?.name : 'email';
  return field && answers[field];
}
