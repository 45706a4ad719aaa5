export const LANGUAGES = ['en', 'de', 'fr', 'es', 'pt', 'cs', 'hu', 'ro', 'sk', 'ja', 'zh'] as const;

export type Language = (typeof LANGUAGES)[number];

export const FALLBACK_LANGUAGE = 'en' satisfies Language;

/** One value for each language that has one. */
export type Localized<Value> = Readonly<Partial<Record<Language, Value>>>;

const PLATFORM_CODES: Readonly<Record<Language, string>> = {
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
  return LANGUAGES.some((language) => language === code);
}

/** The code by which the maker's other systems know a language. */
export function platformCode(language: string): string {
  return PLATFORM_CODES[isLanguage(language) ? language : FALLBACK_LANGUAGE];
}

export function languagesOf(values: Localized<unknown>): Language[] {
  return LANGUAGES.filter((language) => values[language] !== undefined);
}

/** The wanted language if there is a value for it, else the fallback language, else any. */
export function bestLanguage(values: Localized<unknown>, wanted: Language): Language | undefined {
  return [wanted, FALLBACK_LANGUAGE, ...LANGUAGES].find(
    (language): language is Language => isLanguage(language) && values[language] !== undefined,
  );
}

export function inLanguage<Value>(values: Localized<Value>, wanted: Language): Value | undefined {
  return values[bestLanguage(values, wanted) ?? wanted];
}

export function mapLocalized<From, To>(
  values: Localized<From>,
  map: (value: From, language: Language) => To,
): Localized<To> {
  const mapped: Partial<Record<Language, To>> = {};
  for (const language of LANGUAGES) {
    const value = values[language];
    if (value !== undefined) mapped[language] = map(value, language);
  }
  return mapped;
}
