import type { Mail } from '~/domain/mail/mail';
import type { Language } from '~/domain/shared/language';
import type { Texts } from '~/domain/shared/texts';
import { isQuestion, QUESTIONS, senderOf, type AskedQuestion, type EnquiryFile, type Lead } from './enquiry';

const rankOf = ({ name }: AskedQuestion): number => (isQuestion(name) ? QUESTIONS.indexOf(name) : QUESTIONS.length);

/** The mail that tells the company of an enquiry. Replying to it answers the sender. */
export function notificationOf(
  lead: Required<Lead>,
  language: Language,
  { texts, linkTo }: { readonly texts: Texts; readonly linkTo: (file: EnquiryFile) => string },
): Omit<Mail, 'to'> {
  const { page, answers, details } = lead;
  const questions = details.questions.toSorted((a, b) => rankOf(a) - rankOf(b));
  const answerTo = (name: string): string | undefined =>
    questions.find((question) => question.name === name)?.shown ?? answers[name];

  const facts = [
    ...questions
      .filter(({ type }) => type !== 'longText' && type !== 'file')
      .map(({ name, label }) => `${label}: ${answerTo(name)}`),
    `${texts.translate(language, 'enquiries.fields.language')}: ${lead.language}`,
    `${texts.translate(language, 'enquiries.fields.page')}: ${page}`,
  ];
  const paragraphs = questions
    .filter(({ type }) => type === 'longText')
    .map(({ name, label }) => (name === 'message' ? answers[name] : `${label}:\n${answers[name]}`));
  const files = details.files.map(
    (file) => `${questions.find(({ name }) => name === file.field)?.label}: ${file.name}\n${linkTo(file)}`,
  );
  const topic = answerTo('subject') ?? answerTo('product') ?? details.products[0]?.name;
  return {
    replyTo: senderOf(lead),
    language,
    template: 'enquiry',
    values: {
      form: details.title,
      about: [topic, answerTo('company')].filter(Boolean).join(', ') || page,
      details: [facts.join('\n'), ...paragraphs, ...files].join('\n\n'),
    },
  };
}
