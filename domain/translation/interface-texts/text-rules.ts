import type { Language } from '~/domain/shared/language';
import { PLURAL_SUFFIX, pluralFormsOf, type FlatTexts } from '~/domain/shared/text-fallback';

/** What the interface fills in or turns into an element. `$t(` would pull in another text. */
const TEXT_CODE = /\{\{[^{}]*\}\}|<\/?\w+>|\$t\(|\{\{|\}\}/g;

export const LONGEST_TEXT = 5000;

/** Any text may use them, or do without. */
const FREE_CODES: ReadonlySet<string> = new Set(['{{company}}', '{{portal}}']);

/** The English text that a key stands for, if the interface has such a key. */
export function englishOf(key: string, english: FlatTexts): string | undefined {
  const wanted = key.replace(PLURAL_SUFFIX, '_other');
  return Object.hasOwn(english, wanted) ? english[wanted] : undefined;
}

/** A form for a single number may spell it out: "One result". */
function maySpellOutCount(key: string, language: Language): boolean {
  const form = PLURAL_SUFFIX.exec(key)?.[0].slice(1);
  return form !== undefined && form !== 'other' && (pluralFormsOf(language).get(form)?.length ?? 0) <= 2;
}

/** Why a text cannot stand in for the English one. */
export function flawOf(key: string, text: string, language: Language, english: string): string | undefined {
  if (text.length > LONGEST_TEXT) return `${key}: the text is longer than ${LONGEST_TEXT} characters`;
  if (/(?!\n)\p{Cc}/u.test(text)) return `${key}: the text holds a tab or another control character`;
  const codesIn = (wording: string): string[] =>
    [...new Set(wording.match(TEXT_CODE))].filter((code) => !FREE_CODES.has(code));
  const [needed, given] = [codesIn(english), codesIn(text)];
  const isCount = (code: string): boolean => code === '{{count}}' && PLURAL_SUFFIX.test(key);
  const missing = needed.filter((code) => !given.includes(code) && !(isCount(code) && maySpellOutCount(key, language)));
  const unknown = given.filter((code) => !needed.includes(code) && !isCount(code));
  const faults = [
    ...(missing.length > 0 ? [`lacks ${missing.join(', ')}`] : []),
    ...(unknown.length > 0 ? [`must not have ${unknown.join(', ')}`] : []),
  ];
  return faults.length > 0
    ? `${key}: the text ${faults.join(' and ')}; in English it is ${JSON.stringify(english)}`
    : undefined;
}

/** Without those that a later version has dropped, or has given other placeholders. They fall back. */
export function usableTexts(own: FlatTexts, language: Language, english: FlatTexts): FlatTexts {
  return Object.fromEntries(
    Object.entries(own).filter(([key, text]) => {
      const original = englishOf(key, english);
      return original !== undefined && flawOf(key, text, language, original) === undefined;
    }),
  );
}

/** Space at either end is a slip, except in a text such as a list's separator, which has it in English too. */
export function tidied(text: string, english: string): string {
  const plain = text.replaceAll(/\r\n?/g, '\n').normalize();
  return english === english.trim() ? plain.trim() : plain;
}
