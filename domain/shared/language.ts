import { INTERFACE_LANGUAGES, LANGUAGES } from './language-codes';

export { INTERFACE_LANGUAGES, LANGUAGES };

export type Language = (typeof LANGUAGES)[number];

/** Every interface text is written in it first, and the command line speaks it. A site need not have it. */
export const ENGLISH = 'en' satisfies Language;

/** One value for each language that has one. */
export type Localized<Value> = Readonly<Partial<Record<Language, Value>>>;

/** What a reader wants, and what the site gives where that is missing. A locale is one. */
export interface LanguagePreference {
  readonly language: Language;
  readonly fallbackLanguage: Language;
}

export type Direction = 'ltr' | 'rtl';

const RANKS: ReadonlyMap<unknown, number> = new Map(LANGUAGES.map((language, rank) => [language, rank]));

/** By the script that CLDR takes as the language's usual one. */
const RIGHT_TO_LEFT: readonly Language[] = ['ae', 'ar', 'dv', 'fa', 'he', 'ks', 'ps', 'sd', 'ug', 'ur', 'yi'];

const PLATFORM_CODES: Localized<string> = {
  en: 'en-US',
  de: 'de-CH',
  fr: 'fr-FR',
  es: 'es-ES',
  pt: 'pt-BR',
  cs: 'cs-CZ',
  hu: 'hu-HU',
  ro: 'ro-RO',
  sk: 'sk-SK',
  ja: 'ja-JP',
  zh: 'zh-CN',
};

export function isLanguage(code: unknown): code is Language {
  return RANKS.has(code);
}

export function directionOf(language: Language): Direction {
  return RIGHT_TO_LEFT.includes(language) ? 'rtl' : 'ltr';
}

/** The code by which the maker's other systems know a language. Most go by their own. */
export function platformCode(language: Language): string {
  return PLATFORM_CODES[language] ?? language;
}

/** Each once, in the order of `LANGUAGES`. */
export function inListOrder(codes: Iterable<unknown>): Language[] {
  return [...new Set(codes)].filter(isLanguage).toSorted((a, b) => (RANKS.get(a) ?? 0) - (RANKS.get(b) ?? 0));
}

export function languagesOf(values: Localized<unknown>): Language[] {
  return inListOrder(Object.keys(values)).filter((language) => values[language] !== undefined);
}

/** The wanted language if there is a value for it, else the fallback language, else any. */
export function bestLanguage(values: Localized<unknown>, wanted: LanguagePreference): Language | undefined {
  if (values[wanted.language] !== undefined) return wanted.language;
  return values[wanted.fallbackLanguage] === undefined ? languagesOf(values)[0] : wanted.fallbackLanguage;
}

export function inLanguage<Value>(values: Localized<Value>, wanted: LanguagePreference): Value | undefined {
  return values[bestLanguage(values, wanted) ?? wanted.language];
}

/** Where no site's fallback applies: this language, or else any. */
export function preferring(language: Language): LanguagePreference {
  return { language, fallbackLanguage: language };
}

export function mapLocalized<From, To>(
  values: Localized<From>,
  map: (value: From, language: Language) => To,
): Localized<To> {
  const mapped: Partial<Record<Language, To>> = {};
  for (const language of languagesOf(values)) {
    const value = values[language];
    if (value !== undefined) mapped[language] = map(value, language);
  }
  return mapped;
}
