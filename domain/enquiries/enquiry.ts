import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';

export const ENQUIRY_FORMS = ['expert', 'oss', 'whitepaper', 'feedback'] as const;

export type EnquiryForm = (typeof ENQUIRY_FORMS)[number];

/** Everything that any form asks, in the order in which mails and exports list it. */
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

export type Answers = Readonly<Partial<Record<Question, string>>>;

export interface Enquiry {
  readonly id: string;
  readonly form: EnquiryForm;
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

/** The questions that have an answer, in their fixed order. */
export function answered(answers: Answers): [Question, string][] {
  return QUESTIONS.flatMap((question): [Question, string][] =>
    answers[question] ? [[question, answers[question]]] : [],
  );
}
