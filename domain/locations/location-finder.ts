import type { SignedInUser } from '~/domain/access/visitor';
import type { Directory } from '~/domain/directory/directory-port';
import { ENGLISH, inLanguage, type Language } from '~/domain/shared/language';
import type { Texts } from '~/domain/shared/texts';
import { namesOfCountry } from '~/domain/sites/country-names';
import type { Locale } from '~/domain/sites/locale';
import { countryName } from '~/domain/sites/world-countries';
import type { Location, LocationSource, Reachable } from './location';
import { countryNamedBy, matchesQuery } from './matching';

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

export interface FoundLocations {
  /** The visitor's country first, then those that look after it, then the rest by name. */
  readonly countries: readonly CountryLocations[];
  /** Nothing matched, so the head office is all that `countries` holds. It is the first location of the source. */
  readonly isHeadOfficeOffered: boolean;
}

type Seeker = Pick<SignedInUser, 'idToken' | 'organizations'>;

export interface LocationFinder {
  find(user: Seeker, locale: Locale, query: string): Promise<FoundLocations>;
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
    const { country, services, serves } = location;
    const offered = ([language, ENGLISH] as const).flatMap((wanted) =>
      services.map((service) => texts.translate(wanted, `locations.services.${service}`)),
    );
    return [
      ...ownTextsOf(location),
      ...offered,
      ...[country, ...serves].flatMap((code) => [countryName(code, language), ...namesOfCountry(code)]),
    ];
  }

  function matching(all: readonly Location[], query: string, language: Language): Location[] {
    const code = countryNamedBy(query);
    const serving = all.filter(({ country, serves }) => code && [country, ...serves].includes(code));
    if (serving.length > 0) return serving;
    // The names of other countries do not count for a country: Ireland is not Northern Ireland.
    const byWords = all.filter((location) =>
      matchesQuery(query, code ? ownTextsOf(location) : textsOf(location, language), 'words'),
    );
    if (byWords.length > 0 || code) return byWords;
    return all.filter((location) => matchesQuery(query, textsOf(location, language), 'beginnings'));
  }

  return {
    async find(user, locale, query) {
      const [all, home] = await Promise.all([locationSource.all(user), countryOf(user, locale)]);
      const found = query === '' ? all : matching(all, query, locale.language);
      const isHeadOfficeOffered = found.length === 0 && all.length > 0;
      return {
        countries: byCountry(isHeadOfficeOffered ? all.slice(0, 1) : found, home, locale),
        isHeadOfficeOffered,
      };
    },
  };
}

function ownTextsOf({ name, city, address, contacts }: Location): string[] {
  const people = contacts.flatMap((contact) => [contact.name, ...Object.values(contact.role)]);
  return [name, ...Object.values(city), ...address, ...people];
}

function byCountry(locations: readonly Location[], home: string | undefined, locale: Locale): CountryLocations[] {
  const { language } = locale;
  const collator = new Intl.Collator(language);
  return [...new Set(locations.map(({ country }) => country))]
    .map((code) => {
      const here = locations.filter(({ country }) => country === code);
      return {
        code,
        name: countryName(code, language),
        isResponsible: code === home || here.some(({ serves }) => serves.some((served) => served === home)),
        locations: here.map((location) => locationView(location, locale)),
      };
    })
    .toSorted(
      (a, b) =>
        Number(b.code === home) - Number(a.code === home) ||
        Number(b.isResponsible) - Number(a.isResponsible) ||
        collator.compare(a.name, b.name),
    );
}

function locationView(location: Location, locale: Locale): LocationView {
  const { language } = locale;
  const { id, name, city, address, phone, email, services, serves, contacts } = location;
  return {
    id,
    name,
    address,
    phone,
    email,
    services,
    city: inLanguage(city, locale) ?? name,
    serves: serves.map((code) => countryName(code, language)).toSorted(new Intl.Collator(language).compare),
    contacts: contacts.map((contact) => ({ ...contact, role: inLanguage(contact.role, locale) })),
  };
}
