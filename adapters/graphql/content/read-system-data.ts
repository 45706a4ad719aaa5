import { isLanguage, type Localized } from '~/domain/shared/language';
import type { SystemData } from '~/domain/sites/site';
import { graphql } from './graphql';
import type { Hygraph } from './hygraph';
import { filled } from './scalars';

const systemDataQuery = graphql(`
  query systemDataQuery(
    $countriesSkip: Int = 0
    $languagesSkip: Int = 0
    $sitesSkip: Int = 0
    $supportedLanguagesSkip: Int = 0
  ) {
    countries(stage: PUBLISHED, first: 100, skip: $countriesSkip) {
      countryCode
      hidden
      sortIndex
      defaultMeasurementSystem
      supportedLanguages(first: 100, skip: $supportedLanguagesSkip) {
        languageCode
      }
      defaultLanguage {
        languageCode
      }
      localizations(includeCurrent: true) {
        locale
        displayName
      }
    }
    languages(stage: PUBLISHED, first: 100, skip: $languagesSkip) {
      languageCode
      defaultCountry {
        countryCode
      }
      localizations(includeCurrent: true) {
        locale
        displayName
      }
    }
    sites(stage: PUBLISHED, first: 100, skip: $sitesSkip) {
      id
      name
      slug
      internationalOnly
      hideSideButtons
      enableCutFont
      domains
      headerNavigation {
        id
      }
      footerNavigation {
        id
      }
    }
  }
`);

export async function readSystemData({ read, locales }: Hygraph): Promise<SystemData> {
  const { countries, languages, sites } = await read(systemDataQuery, {}, locales.every);
  const namesOf = (localizations: readonly { locale: string; displayName: string }[]): Localized<string> =>
    locales.byLanguage(localizations, ({ displayName }) => displayName);

  return {
    countries: countries
      .map((country) => {
        const supportedLanguages = country.supportedLanguages
          .map(({ languageCode }) => languageCode)
          .filter(isLanguage);
        const defaultLanguage = [country.defaultLanguage?.languageCode, ...supportedLanguages].find(isLanguage);
        return {
          countryCode: country.countryCode.toUpperCase(),
          hidden: country.hidden ?? false,
          supportedLanguages,
          defaultLanguage: defaultLanguage ?? locales.fallbackLanguage,
          defaultMeasurementSystem: country.defaultMeasurementSystem ?? 'Metric',
          displayNames: namesOf(country.localizations),
          sortIndex: country.sortIndex ?? Number.MAX_SAFE_INTEGER,
        };
      })
      .toSorted((a, b) => a.sortIndex - b.sortIndex),
    languages: languages.flatMap(({ languageCode, defaultCountry, localizations }) =>
      isLanguage(languageCode)
        ? {
            languageCode,
            defaultCountry: defaultCountry?.countryCode.toUpperCase(),
            displayNames: namesOf(localizations),
          }
        : [],
    ),
    sites: sites.map((site) => ({
      id: site.id,
      name: site.name,
      slug: filled(site.slug),
      internationalOnly: site.internationalOnly ?? false,
      hideSideButtons: site.hideSideButtons ?? false,
      enableCutFont: site.enableCutFont ?? false,
      headerNavigationId: site.headerNavigation?.id,
      footerNavigationId: site.footerNavigation?.id,
      domains: site.domains,
    })),
  };
}
