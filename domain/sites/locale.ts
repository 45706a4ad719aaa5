import { isLanguage, platformCode, type Language, type LanguagePreference } from '~/domain/shared/language';
import { ALL_COUNTRIES, type EVERY_COUNTRY, type MeasurementSystem } from './country';

export interface Locale extends LanguagePreference {
  /** As in `lang` and `hreflang`: `de`, `de-CH`. */
  readonly code: string;
  /** As in addresses: `de`, `de-ch`. */
  readonly urlCode: string;
  /** As the maker's other systems know the language. */
  readonly sisCode: string;
  readonly isInternational: boolean;
  readonly country: string;
  readonly measurementSystem: MeasurementSystem;
}

export function localeOf(language: Language, country: typeof EVERY_COUNTRY, fallbackLanguage: Language): Locale {
  const isInternational = country.countryCode === ALL_COUNTRIES;
  const code = isInternational ? language : `${language}-${country.countryCode}`;
  return {
    code,
    urlCode: code.toLowerCase(),
    sisCode: platformCode(language),
    isInternational,
    language,
    fallbackLanguage,
    country: country.countryCode,
    measurementSystem: country.defaultMeasurementSystem,
  };
}

const LOCALE_SHAPE = /^[a-z]{2}(?:[-_][a-z]{2})?$/i;

export function looksLikeLocale(segment: string): boolean {
  return LOCALE_SHAPE.test(segment);
}

/** Reads `de`, `de-CH`, `DE_ch` and `zh-Hans-CN` alike. */
export function partsOfTag(tag: string): { language?: Language; country?: string } {
  const [language, ...subtags] = tag.toLowerCase().split(/[-_]/);
  const country = subtags.find((subtag) => subtag.length === 2)?.toUpperCase();
  return { language: isLanguage(language) ? language : undefined, country };
}
