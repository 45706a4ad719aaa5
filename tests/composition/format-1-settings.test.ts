import { afterAll, expect, it } from 'vitest';
import { loadSettings } from '~/composition/settings/load-settings';
import { roleNamesOf } from '~/composition/settings/role-names';
import { removeFolder, scratchFolder } from '../support/scratch';

const folders: string[] = [];
afterAll(() => folders.forEach(removeFolder));

function settingsOf(yaml: string) {
  folders.push(scratchFolder({ 'settings.yaml': yaml }));
  return loadSettings({ SITE_DIR: folders.at(-1), APP_SECRET: 'x'.repeat(32) });
}

it('settings without a format keep the names that the demo writes out', () => {
  const names = (settings: ReturnType<typeof loadSettings>) => ({
    ...settings.tracking,
    ...settings.newsroom,
    sites: { ...settings.sites, tokens: {}, pagePasswords: {}, externalOrigins: {} },
    portal: settings.portal,
    roles: roleNamesOf(settings),
    others: [settings.identity.clientId, settings.editor.cookieName, settings.catalogue.basketStorageKey],
    timeZone: settings.company.timeZone,
    tiles: Object.values(settings.directory.tiles).map(({ name, text, icon, site }) => [name, text, icon, site]),
  });
  expect(names(settingsOf(''))).toEqual(names(loadSettings({})));
});

it('they keep their renamed roles, their tiles and the order of those', () => {
  const settings = settingsOf(
    'identity: { roles: { wireFlowOnPremises: local } }\ndirectory: { tiles: { masterData: { availability: hidden } } }',
  );
  const { applications } = roleNamesOf(settings);
  expect(applications.map(({ id }) => id).join()).toBe(
    'ticketing,assetDatabase,wireFlow,directService,wireMaster,masterData,brandPortal',
  );
  expect(applications[2]).toMatchObject({ role: 'kmx_int_artemis_active', onPremisesRole: 'local' });
  expect(settings.directory.tiles['masterData']).toMatchObject({ availability: 'hidden', name: 'Master Data' });
});

it('they remember the path that they implied', () => {
  expect(settingsOf('portal: { path: /Kunden }').portal).toMatchObject({ path: 'kunden', formerPaths: ['mykomax'] });
});

it('format 2 has nothing of another company', () => {
  expect(JSON.stringify(settingsOf('format: 2'))).not.toMatch(
    /komax|kmx|kudex|uapp|wire.?flow|zurich|de-CH|switchgear/i,
  );
});

it.each([
  ['portal: { path: products }', "product's own addresses"],
  ['portal: { path: it }', 'neither a locale'],
  ['portal: { path: a/b }', 'one part of an address'],
  ['sites: { fallbackLanguage: ita }', 'ISO 639-1'],
  ['directory: { tiles: { parts: { icon: cart } } }', 'directory.tiles.parts.name'],
  ['directory: { tiles: { a: { name: A, role: x }, b: { name: B, role: x } } }', 'stands for two rights'],
  [
    'directory: { tiles: { a: { name: A, downloads: true }, b: { name: B, downloads: true } } }',
    'only one application',
  ],
])('refuses %s', (yaml, cause) => {
  expect(() => settingsOf(`format: 2\n${yaml}`)).toThrow(cause);
});
