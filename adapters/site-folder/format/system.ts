import { z } from 'zod';
import { inListOrder, languagesOf, type Language, type Localized } from '~/domain/shared/language';
import type { Country, LanguageEntry } from '~/domain/sites/country';
import type { SiteRecord } from '~/domain/sites/site';
import { formatOf, listOf, optionalList, usually, type Format } from './codecs';
import { country, flag, id, language, slug, text } from './values';

/** Stored format 1 lists these, and names things in them. Kept, so that an unchanged folder imports as unchanged. */
const ALWAYS_STORED: readonly Language[] = ['en', 'de', 'fr', 'es', 'pt', 'cs', 'hu', 'ro', 'sk', 'ja', 'zh'];

const names: Format<Localized<string>> = usually(z.partialRecord(language, text), {});
const domain = text.regex(/^[^\s/:]+(?:\/[^\s/]+)?$/, {
  error: 'expected a host without scheme or port, perhaps with a slug: partners.example.com/shop',
});

export const site = formatOf(
  z.strictObject({
    id,
    name: text,
    slug: slug.optional(),
    domains: optionalList(domain),
    internationalOnly: flag,
    hideSideButtons: flag,
    enableCutFont: flag,
  }),
  {
    decode: (written): SiteRecord => ({
      ...written,
      headerNavigationId: `${written.id}-header`,
      footerNavigationId: `${written.id}-footer`,
    }),
    encode: ({ headerNavigationId: _header, footerNavigationId: _footer, ...written }) => written,
  },
);

export const countryEntry = formatOf(
  z.strictObject({
    code: country,
    languages: listOf(language),
    measurement: usually(z.enum(['Metric', 'Imperial']), 'Metric'),
    hidden: flag,
    names,
  }),
  {
    decode: ({ code, languages, measurement, hidden, names: own }, refuse): Omit<Country, 'sortIndex'> => ({
      countryCode: code,
      hidden,
      supportedLanguages: languages,
      defaultLanguage: languages[0] ?? refuse('a country needs at least one language'),
      defaultMeasurementSystem: measurement,
      displayNames: { ...usualNames('region', code), ...own },
    }),
    encode: (value) => ({
      code: value.countryCode,
      languages: [...new Set([value.defaultLanguage, ...value.supportedLanguages])],
      measurement: value.defaultMeasurementSystem,
      hidden: value.hidden,
      names: unusual(value.displayNames, usualNames('region', value.countryCode)),
    }),
  },
);

export const languageEntry = formatOf(z.strictObject({ code: language, defaultCountry: country.optional(), names }), {
  decode: ({ code, defaultCountry, names: own }): LanguageEntry => ({
    languageCode: code,
    defaultCountry,
    displayNames: { ...usualNames('language', code), ...own },
  }),
  encode: ({ languageCode, defaultCountry, displayNames }) => ({
    code: languageCode,
    defaultCountry,
    names: unusual(displayNames, usualNames('language', languageCode)),
  }),
});

/** For a folder without `languages.yaml`. */
export function usualLanguages(countries: readonly Country[]): LanguageEntry[] {
  const visible = countries.filter(({ hidden }) => !hidden);
  const homeOf = (code: Language): Country | undefined =>
    visible.find(({ defaultLanguage }) => defaultLanguage === code) ??
    visible.find(({ supportedLanguages }) => supportedLanguages.includes(code));
  return inListOrder([...ALWAYS_STORED, ...countries.flatMap(({ supportedLanguages }) => supportedLanguages)]).map(
    (code) => ({
      languageCode: code,
      defaultCountry: homeOf(code)?.countryCode,
      displayNames: usualNames('language', code),
    }),
  );
}

function usualNames(type: 'region' | 'language', code: string): Localized<string> {
  return Object.fromEntries(
    ALWAYS_STORED.map((shownIn) => [shownIn, new Intl.DisplayNames(shownIn, { type }).of(code)]),
  );
}

function unusual(given: Localized<string>, usual: Localized<string>): Localized<string> {
  const differing = languagesOf(given).filter((code) => given[code] !== usual[code]);
  return Object.fromEntries(differing.map((code) => [code, given[code]]));
}
