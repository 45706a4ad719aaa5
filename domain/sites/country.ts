import type { Language, Localized } from '~/domain/shared/language';

export type MeasurementSystem = 'Metric' | 'Imperial';

export interface Country {
  /** ISO 3166-1 alpha-2, in upper case. */
  readonly countryCode: string;
  readonly hidden: boolean;
  readonly supportedLanguages: readonly Language[];
  readonly defaultLanguage: Language;
  readonly defaultMeasurementSystem: MeasurementSystem;
  readonly displayNames: Localized<string>;
  readonly sortIndex: number;
}

export interface LanguageEntry {
  readonly languageCode: Language;
  readonly defaultCountry?: string;
  readonly displayNames: Localized<string>;
}

export const ALL_COUNTRIES = 'ALL';

/** The pseudo country of the international locales. */
export const EVERY_COUNTRY: Pick<Country, 'countryCode' | 'defaultMeasurementSystem'> = {
  countryCode: ALL_COUNTRIES,
  defaultMeasurementSystem: 'Metric',
};

/** What names no country is offered everywhere, and the international locales see everything. */
export function isOfferedIn(countries: readonly string[], country: string): boolean {
  return countries.length === 0 || country === ALL_COUNTRIES || countries.includes(country);
}
