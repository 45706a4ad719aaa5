import { isolated } from './bidi';
import { directionOf, ENGLISH, type Language, type LanguagePreference } from './language';
import { memoizeByKey } from './memoize';

/** By dotted key. A text that depends on a count has a key for each plural form, such as `results_one`. */
export type FlatTexts = Readonly<Record<string, string>>;

export const PLURAL_SUFFIX = /_(?:zero|one|two|few|many|other)$/;

const FORMS: readonly Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];
const SMALL_COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** The plural forms that a language's writer is asked for, each with the counts below 200 that take it. */
export const pluralFormsOf = memoizeByKey((language: Language): ReadonlyMap<string, readonly number[]> => {
  const rules = new Intl.PluralRules([language, ENGLISH]);
  const forms = FORMS.map((form) => [form, SMALL_COUNTS.filter((count) => rules.select(count) === form)] as const);
  return new Map(forms.filter(([form, counts]) => form === 'other' || counts.length > 0));
});

/** The keys that a language needs, given the English ones. */
export function keysFor(language: Language, english: FlatTexts): string[] {
  return Object.keys(english).flatMap((key) => {
    if (!PLURAL_SUFFIX.test(key)) return [key];
    const forms = key.endsWith('_other') ? [...pluralFormsOf(language).keys()] : [];
    return forms.map((form) => key.replace(PLURAL_SUFFIX, `_${form}`));
  });
}

/** What another language says in place of a key. Its singular stands in only for a form that means exactly one. */
export function counterpartOf(key: string, language: Language, other: FlatTexts): string | undefined {
  const isSingular = key.endsWith('_one') && pluralFormsOf(language).get('one')?.join() === '1';
  return (isSingular ? other[key] : undefined) ?? other[key.replace(PLURAL_SUFFIX, '_other')];
}

/** A mail's values may be whole paragraphs, which its reader's program sets as it sees fit. */
function withValuesIsolated(key: string, text: string): string {
  return key.startsWith('mail.') ? text : text.replaceAll(/\{\{\w+\}\}/g, (value) => isolated(value, 'auto'));
}

/** Every text: in the wanted language, else in the fallback language, else in English. */
export function completeTexts(
  { language, fallbackLanguage }: LanguagePreference,
  textsIn: (language: Language) => FlatTexts,
): FlatTexts {
  const written = textsIn(language);
  const own =
    directionOf(language) === 'ltr'
      ? written
      : Object.fromEntries(Object.entries(written).map(([key, text]) => [key, withValuesIsolated(key, text)]));

  function borrowed(key: string): string {
    const lender = [language, fallbackLanguage].find((one) => counterpartOf(key, language, textsIn(one))) ?? ENGLISH;
    const text = counterpartOf(key, language, textsIn(lender)) ?? '';
    // Amid the other direction, its full stop would otherwise come first.
    return text === '' || directionOf(lender) === directionOf(language) ? text : isolated(text, directionOf(lender));
  }

  const texts = Object.fromEntries(keysFor(language, textsIn(ENGLISH)).map((key) => [key, own[key] ?? borrowed(key)]));
  // French and others have a form for millions alone, which nobody is asked to write.
  const rare = new Intl.PluralRules([language, ENGLISH])
    .resolvedOptions()
    .pluralCategories.filter((form) => !pluralFormsOf(language).has(form));
  const ofRareForms = Object.entries(texts)
    .filter(([key]) => key.endsWith('_other'))
    .flatMap(([key, text]) => rare.map((form) => [key.replace(PLURAL_SUFFIX, `_${form}`), text] as const));
  return { ...Object.fromEntries(ofRareForms), ...own, ...texts };
}

/** The language from which most of the texts come. */
export function mainLanguageOf(
  { language, fallbackLanguage }: LanguagePreference,
  textsIn: (language: Language) => FlatTexts,
): Language {
  const countIn = (one: Language): number =>
    Object.keys(textsIn(one)).filter((key) => !key.startsWith('staff.')).length;
  return [language, fallbackLanguage].find((one) => countIn(one) > countIn(ENGLISH) / 2) ?? ENGLISH;
}
