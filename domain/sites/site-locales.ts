import type { Language } from '~/domain/shared/language';
import { EVERY_COUNTRY, type Country } from './country';
import { localeOf, type Locale } from './locale';
import { technicalNameOf, type SiteRecord, type SiteRules } from './site';

export function visibleCountries(countries: readonly Country[], rules: SiteRules): Country[] {
  return countries
    .filter((country) => rules.showHiddenCountries || !country.hidden)
    .toSorted((a, b) => a.sortIndex - b.sortIndex);
}

/** The international locales first; the very first is the site's default. */
export function localesOfSite(site: SiteRecord, countries: readonly Country[], rules: SiteRules): Locale[] {
  const tweak = rules.tweaks[site.id] ?? rules.tweaks[technicalNameOf(site.name)];
  const isKept = (language: Language): boolean => !tweak?.remove.includes(language);
  const localesIn = (country: typeof EVERY_COUNTRY, languages: readonly Language[]): Locale[] =>
    [...new Set(languages)].filter(isKept).map((language) => localeOf(language, country, rules.fallbackLanguage));

  return [
    ...localesIn(EVERY_COUNTRY, [...rules.internationalLanguages, ...(tweak?.add ?? [])]),
    ...(site.internationalOnly ? [] : countries).flatMap((country) => localesIn(country, country.supportedLanguages)),
  ];
}
