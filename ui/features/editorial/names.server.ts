import type { Visit } from '~/domain/content/visit';
import type { Localized } from '~/domain/shared/language';
import { nameOfCountry, nameOfLanguage } from '~/domain/sites/display-names';
import { languagesOfNetwork } from '~/domain/sites/network';

/** In the language of the editor's screens. */
export function languageNamesFor({ network, locale }: Visit): Localized<string> {
  return Object.fromEntries(
    languagesOfNetwork(network).map((language) => [language, nameOfLanguage(network, language, locale.language)]),
  );
}

export function countryNamesFor({ network, locale }: Visit): Readonly<Record<string, string | undefined>> {
  return Object.fromEntries(network.countries.map((one) => [one.countryCode, nameOfCountry(one, locale.language)]));
}
