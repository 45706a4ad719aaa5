import { isLanguage, languagesOf, type Language, type Localized } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';

/** The project's locale id for each language that it has. */
export type LocaleIds = Localized<string>;

/** Reads `de_CH`, whose language is its first part, or `de=swiss`. */
export function readLocaleIds(entries: readonly string[]): Result<LocaleIds, string> {
  const ids: Partial<Record<Language, string>> = {};
  for (const entry of entries) {
    const [, named, id] = /^(?:(\w+)=)?([a-z]\w*)$/i.exec(entry) ?? [];
    if (id === undefined) return fail(`"${entry}" is not a locale id: expected one such as de or de_CH`);
    const language = (named ?? id.replace(/_.*/, '')).toLowerCase();
    if (!isLanguage(language)) {
      return fail(`"${entry}" names no language of ISO 639-1: expected a form such as de=${id}`);
    }
    if (ids[language]) return fail(`expected one locale for ${language}, but got ${ids[language]} and ${id}`);
    ids[language] = id;
  }
  return ok(ids);
}

export interface Locales {
  /** Its locale must be the project's default one. */
  readonly fallbackLanguage: Language;
  /** In order of preference, ending in the fallback: assets are localized, and vanish without it. */
  preferring(...languages: readonly Language[]): string[];
  /** For entries that must be found whichever languages they have. */
  readonly every: string[];
  languageOf(locale: string): Language | undefined;
  /** Leaves out the locales that the settings do not name. */
  byLanguage<Version extends { locale: string }, Value>(
    localizations: readonly Version[],
    map: (version: Version, language: Language) => Value | undefined,
  ): Localized<Value>;
}

export function createLocales(ids: LocaleIds, fallbackLanguage: Language): Locales {
  const named = languagesOf(ids);
  const languageOf = (locale: string): Language | undefined => named.find((language) => ids[language] === locale);
  const preferring = (...languages: readonly Language[]): string[] => {
    const others = languages.filter((language) => language !== fallbackLanguage);
    return [...others.map((language) => ids[language]), ids[fallbackLanguage]].filter((id) => id !== undefined);
  };

  return {
    fallbackLanguage,
    preferring,
    languageOf,
    every: preferring(...named),
    byLanguage: (localizations, map) =>
      Object.fromEntries(
        localizations.flatMap((version) => {
          const language = languageOf(version.locale);
          const value = language && map(version, language);
          return language === undefined || value === undefined ? [] : [[language, value]];
        }),
      ),
  };
}
