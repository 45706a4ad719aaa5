import type { Language } from '~/domain/shared/language';
import { languageName } from '~/domain/shared/language-name';
import type { Country } from './country';
import type { Network } from './network';
import { countryName } from './world-countries';

// The maker's own name counts first, and else the usual one.

export function nameOfLanguage({ languages }: Network, language: Language, shownIn: Language): string {
  const own = languages.find(({ languageCode }) => languageCode === language)?.displayNames[shownIn];
  return own ?? languageName(language, shownIn);
}

export function nameOfCountry({ countryCode, displayNames }: Country, shownIn: Language): string {
  return displayNames[shownIn] ?? countryName(countryCode, shownIn);
}
