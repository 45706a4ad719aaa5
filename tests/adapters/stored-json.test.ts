import { expect, it } from 'vitest';
import { parseJson } from '~/adapters/sql/columns';
import { storedOrganization } from '~/domain/directory/stored';

const organization = { name: 'Alpenkabel', city: 'Chur', country: 'CH', subRegion: '', applications: [] };

it('a stored document reads back as it was written', () => {
  expect(parseJson(storedOrganization, JSON.stringify(organization))).toEqual(organization);
});

it('one that is damaged is a fault that names the field', () => {
  const damaged = JSON.stringify({ ...organization, applications: [7] });
  expect(() => parseJson(storedOrganization, damaged)).toThrow(/damaged.*applications/s);
});
