import type { i18n } from 'i18next';
import type { Language } from '~/domain/shared/language';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import { EVERY_COUNTRY } from '~/domain/sites/country';
import { nameOfCountry, nameOfLanguage } from '~/domain/sites/display-names';
import type { Network } from '~/domain/sites/network';
import type { Site } from '~/domain/sites/site';
import type { CountryChoice } from '~/ui/frame/shell-data';

function capitalized(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function countryChoices(texts: i18n, network: Network, site: Site): CountryChoice[] {
  const shownIn = texts.language as Language;
  const named = network.countries.map((one) => ({ ...one, name: nameOfCountry(one, shownIn) }));
  return [{ ...EVERY_COUNTRY, name: texts.t('picker.international') }, ...named]
    .map(({ countryCode, name }) => ({
      countryCode,
      name,
      locales: site.locales
        .filter(({ country }) => country === countryCode)
        .map(({ urlCode, language }) => ({
          urlCode,
          language,
          name: capitalized(nameOfLanguage(network, language, language)),
        })),
    }))
    .filter(({ locales }) => locales.length > 0);
}

export const countryChoicesIn = memoizeByIdentity((texts: i18n) =>
  memoizeByIdentity((network: Network) => memoizeByIdentity((site: Site) => countryChoices(texts, network, site))),
);
