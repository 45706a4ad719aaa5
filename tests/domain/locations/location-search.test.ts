import { expect, it } from 'vitest';
import type { Location } from '~/domain/locations/location';
import { createLocationFinder } from '~/domain/locations/location-finder';
import { EVERY_COUNTRY } from '~/domain/sites/country';
import { localeOf } from '~/domain/sites/locale';
import { createTexts } from '~/ui/i18n/texts.server';

function location(id: string, country: string, details: Partial<Location> = {}): Location {
  return {
    id,
    country,
    name: 'Maker',
    city: { en: id },
    address: [],
    services: [],
    serves: [],
    contacts: [],
    ...details,
  };
}

const locations = [
  location('Ebikon', 'CH', { address: ['Chemin de Fer 1'] }),
  location('Munich', 'DE', { serves: ['GB'], services: ['training'] }),
  location('Brno', 'CZ'),
  location('Timisoara', 'RO'),
  location('Nagoya', 'JP', { contacts: [{ name: 'Haruka Sato', role: {} }] }),
];
const finder = createLocationFinder({
  locationSource: { all: async () => locations },
  directory: { organizations: { byIds: async () => [] } },
  texts: createTexts({ name: 'Maker', portalName: 'Portal' }),
});

it.each([
  ...['UK', 'U.K.', 'gb', 'England', 'Großbritannien', 'イギリス', 'DE', 'training UK', 'muni'].map((query) => [
    query,
    'Munich',
  ]),
  ['Czech Republic', 'Brno'],
  ['haruka', 'Nagoya'],
  ...['Oman', 'Ireland', 'aruk'].map((query) => [query, 'head office Ebikon']),
])('a search for "%s" gives %s', async (query, expected) => {
  const seeker = { idToken: () => '', organizations: [] };
  const { countries, isHeadOfficeOffered } = await finder.find(seeker, localeOf('en', EVERY_COUNTRY, 'en'), query!);
  const ids = countries.flatMap((country) => country.locations.map(({ id }) => id));
  expect((isHeadOfficeOffered ? 'head office ' : '') + ids.join()).toBe(expected);
});
