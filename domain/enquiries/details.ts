import type { LanguagePreference } from '~/domain/shared/language';
import type { Texts } from '~/domain/shared/texts';
import { countryName } from '~/domain/sites/world-countries';
import type { Answers, AskedQuestion, EnquiryDetails, EnquiryFile, NamedProduct } from './enquiry';
import type { FormDeclaration } from './forms/declaration';
import { BETWEEN_ANSWERS, type FormField } from './forms/fields';
import { sayingIn } from './forms/wording';

export interface Answered {
  readonly form: FormDeclaration;
  readonly answers: Answers;
  readonly files: readonly EnquiryFile[];
  /** What its product fields offered. */
  readonly offered: readonly NamedProduct[];
  readonly onPage: readonly NamedProduct[];
}

interface Readers {
  readonly company: LanguagePreference;
  readonly sender: LanguagePreference;
}

/** A consent without which nothing can be sent says nothing as an answer. It is on record among the consents. */
const isPrecondition = ({ type, required }: FormField): boolean => type === 'consent' && required === true;

export function withoutPreconditions({ fields }: FormDeclaration, answers: Answers): Answers {
  const names = new Set(fields.filter(isPrecondition).map(({ name }) => name));
  return Object.fromEntries(Object.entries(answers).filter(([name]) => !names.has(name)));
}

export function detailsOf(answered: Answered, { company, sender }: Readers, texts: Texts): EnquiryDetails {
  const { form, answers, files, offered, onPage } = answered;
  const say = sayingIn(company, texts);
  const fields = form.fields.filter(({ name }) => answers[name] !== undefined);
  const chosen = offered.filter(({ slug }) =>
    fields.some(({ name, type }) => type === 'product' && answers[name] === slug),
  );

  function inWords(field: FormField, answer: string): string | undefined {
    if (field.type === 'country') return countryName(answer, company.language);
    if (field.type === 'product') return chosen.find(({ slug }) => slug === answer)?.name;
    if (field.type === 'consent') return texts.translate(company.language, 'enquiries.feedback.yes');
    if (!('options' in field)) return undefined;
    const values = answer.split(BETWEEN_ANSWERS);
    const options = field.options.filter(({ value }) => values.includes(value));
    return options.map(({ value, label }) => say(label ?? value)).join(BETWEEN_ANSWERS);
  }

  const questionOf = (field: FormField): AskedQuestion => ({
    name: field.name,
    type: field.type,
    label: say(field.label),
    shown: inWords(field, answers[field.name] ?? ''),
  });

  return {
    title: say(form.title),
    questions: fields.filter((field) => !isPrecondition(field)).map(questionOf),
    files,
    products: [...new Map([...chosen, ...onPage].map((product) => [product.slug, product])).values()],
    consents: fields
      .filter(({ type }) => type === 'consent')
      .map(({ name, label }) => ({ name, words: sayingIn(sender, texts)(label) })),
  };
}
