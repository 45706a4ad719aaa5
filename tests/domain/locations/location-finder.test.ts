import { expect, it } from 'vitest';
import { createGraphqlLocations } from '~/adapters/graphql/information/locations/graphql-locations';
import type { Location } from '~/domain/locations/location';
import { createLocationFinder } from '~/domain/locations/location-finder';
import { createTexts } from '~/ui/i18n/texts.server';
import { mockNetwork } from '../../services/under-msw';
import { organization } from '../../support/directory-fixtures';
import { visitAt } from '../../support/sample-network';
import { informationOver, userCalled } from '../remote/information';

function location(country: string, city: string, details: Partial<Location> = {}): Location {
  return {
    id: city,
    name: 'Works',
    country,
    city: { en: city },
    address: [],
    services: ['sales'],
    serves: [],
    contacts: [],
    ...details,
  };
}
const LOCATIONS = [
  location('CH', 'Chur', { services: ['production', 'spareParts'] }),
  location('DE', 'Munich', { serves: ['AT'], services: ['production'] }),
  location('HU', 'Győr'),
  location('CZ', 'Brno', { contacts: [{ name: 'Jan Řehoř', role: {} }] }),
  location('US', 'Chicago', { serves: ['CA'] }),
];

const austrian = userCalled('anna', { organizations: [{ id: 'own', name: 'Own' }] });
const client = await informationOver(mockNetwork(), { locationSource: { all: async () => LOCATIONS } }, [austrian]);
const finder = createLocationFinder({
  locationSource: createGraphqlLocations(client),
  directory: { organizations: { byIds: async () => [organization('own', { country: 'AT' })] } },
  texts: createTexts({ name: 'Works', portalName: 'myWorks' }),
});
const find = (query: string, locale = 'de') => finder.find(austrian, visitAt(locale).locale, query);

it.each([
  ['gyor', 'Ungarn'],
  ['rehor', 'Tschechien'],
  ['osterreich', 'Deutschland'],
  ['canada', 'Vereinigte Staaten'],
  ['produktion ersatzteile', 'Schweiz'],
])('finds "%s" in %s', async (query, name) => {
  expect(await find(query)).toMatchObject({ countries: [{ name }], isHeadOfficeOffered: false });
});

it('offers the head office when nothing matches', async () => {
  expect(await find('atlantis')).toMatchObject({ countries: [{ code: 'CH' }], isHeadOfficeOffered: true });
});

it.each([
  ['de', ['DE', 'CH', 'CZ', 'HU', 'US']],
  ['en-us', ['US', 'CZ', 'DE', 'HU', 'CH']],
])("at %s, puts first whoever looks after the locale's country or else the user's", async (locale, codes) => {
  expect((await find('', locale)).countries.map(({ code }) => code)).toEqual(codes);
});
