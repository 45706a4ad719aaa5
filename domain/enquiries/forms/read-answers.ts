import { fail, ok, type Result } from '~/domain/shared/result';
import type { Texts } from '~/domain/shared/texts';
import type { Answers, NamedProduct } from '../enquiry';
import type { Faulty, Submission } from '../submission';
import type { FormField } from './fields';
import { readFiles, readTyped, type Complaint } from './read-answer';
import { sayingIn, textKeyOf } from './wording';

/** What was answered, without the empty answers, or the first complaint about each field in the order of the screen. */
export function readAnswers(
  fields: readonly FormField[],
  { fields: posted, files = [], visit: { locale } }: Submission,
  { texts, offered = [] }: { readonly texts: Texts; readonly offered?: readonly NamedProduct[] },
): Result<Answers, Faulty> {
  const say = sayingIn(locale, texts);
  const productSlugs = new Set(offered.map(({ slug }) => slug));
  const [answers, errors, worded]: [Record<string, string>, Record<string, string>, Record<string, string>] = [
    {},
    {},
    {},
  ];

  function complain({ name, label, error }: FormField, { key, values, isOfLimit }: Complaint): void {
    const own = isOfLimit ? undefined : error;
    errors[name] = textKeyOf(own) ?? key;
    const complaint = texts.translate(locale.language, key, values);
    // The summary lists complaints away from their fields, so a general one says which it is about.
    worded[name] = own
      ? say(own)
      : texts.translate(locale.language, 'enquiries.errors.about', { label: say(label), complaint });
  }

  for (const field of fields) {
    const answer =
      field.type === 'file'
        ? readFiles(
            files.filter((file) => file.field === field.name),
            field,
          )
        : readTyped(posted[field.name] ?? '', field, productSlugs);
    if (!answer.ok) complain(field, answer.error);
    else if (answer.value !== '') answers[field.name] = answer.value;
    else if (field.required) {
      complain(field, { key: field.type === 'consent' ? 'form.checkboxRequired' : 'enquiries.errors.missing' });
    }
  }
  return Object.keys(errors).length === 0 ? ok(answers) : fail({ kind: 'faulty', errors, worded });
}
