import { FALLBACK_LANGUAGE, inLanguage, type Language } from '~/domain/shared/language';
import type { Texts } from '~/domain/shared/texts';
import type { SignedInUser } from '~/domain/shared/visitor';
import type { Locale } from '~/domain/sites/locale';
import { countryName } from '~/domain/sites/world-countries';
import type { Directory } from '../directory/directory-port';
import type { Location, LocationSource, Reachable } from './location';
import { matchesQuery } from './matching';

export interface LocationView extends Pick<Location, 'id' | 'name' | 'address' | 'services'>, Reachable {
  readonly city: string;
  /** The names of the other countries that it looks after. */
  readonly serves: readonly string[];
  readonly contacts: readonly (Reachable & { readonly name: string; readonly role?: string })[];
}

export interface CountryLocations {
  readonly code: string;
  readonly name: string;
  /** The visitor's country, or one with a location that looks after it. */
  readonly isResponsible: boolean;
  readonly locations: readonly LocationView[];
}

type Seeker = Pick<SignedInUser, 'idToken' | 'organizations'>;

export interface LocationFinder {
  /** The visitor's country first, then those that look after it, then the rest by name. */
  find(user: Seeker, locale: Locale, query: string): Promise<CountryLocations[]>;
}

interface LocationFinderPorts {
  readonly locationSource: LocationSource;
  readonly directory: { readonly organizations: Pick<Directory['organizations'], 'byIds'> };
  readonly texts: Texts;
}

export function createLocationFinder({ locationSource, directory, texts }: LocationFinderPorts): LocationFinder {
  async function countryOf({ organizations }: Seeker, locale: Locale): Promise<string | undefined> {
    if (!locale.isInternational) return locale.country;
    const own = await directory.organizations.byIds(organizations.map(({ id }) => id));
    return own.find(({ country }) => country !== '')?.country;
  }

  /** English counts everywhere: it is what people try when their own word finds nothing. */
  function textsOf(location: Location, language: Language): string[] {
    const { name, country, city, address, services, serves, contacts } = location;
    const wordsIn = (wanted: Language): string[] => [
      ...[country, ...serves].map((code) => countryName(code, wanted)),
      ...services.map((service) => texts.translate(wanted, `locations.services.${service}`)),
    ];
    const people = contacts.flatMap((contact) => [contact.name, ...Object.values(contact.role)]);
    return [name, ...Object.values(city), ...address, ...people, ...wordsIn(language), ...wordsIn(FALLBACK_LANGUAGE)];
  }

  return {
    async find(user, locale, query) {
      const [all, home] = await Promise.all([locationSource.all(user), countryOf(user, locale)]);
      const found = all.filter((location) => matchesQuery(query, textsOf(location, locale.language)));
      return byCountry(found, home, locale.language);
    },
  };
}

function byCountry(locations: readonly Location[], home: string | undefined, language: Language): CountryLocations[] {
  const collator = new Intl.Collator(language);
  return [...new Set(locations.map(({ country }) => country))]
    .map((code) => {
      const here = locations.filter(({ country }) => country === code);
      return {
        code,
        name: countryName(code, language),
        isResponsible: code === home || here.some(({ serves }) => serves.some((served) => served === home)),
        locations: here.map((location) => locationView(location, language)),
      };
    })
    .toSorted(
      (a, b) =>
        Number(b.code === home) - Number(a.code === home) ||
        Number(b.isResponsible) - Number(a.isResponsible) ||
        collator.compare(a.name, b.name),
    );
}

function locationView(location: Location, language: Language): LocationView {
  const { id, name, city, address, phone, email, services, serves, contacts } = location;
  return {
    id,
    name,
    address,
    phone,
    email,
    services,
    city: inLanguage(city, language) ?? name,
    serves: serves.map((code) => countryName(code, language)).toSorted(new Intl.Collator(language).compare),
    contacts: contacts.map((contact) => ({ ...contact, role: inLanguage(contact.role, language) })),
  };
}
