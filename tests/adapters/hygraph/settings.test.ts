import { expect, test } from 'vitest';
import { loadSettings } from '~/composition/settings/load-settings';

const localesOf = (HYGRAPH_LOCALES?: string) =>
  loadSettings({ HYGRAPH_LOCALES, HYGRAPH_ENDPOINT: 'https://content.example.com' }).content.hygraph.locales;

test('each language is its own locale id by default', () => {
  expect(localesOf()).toMatchObject({ en: 'en', de: 'de', zh: 'zh' });
});

test('a locale id names its language, or is given one', () => {
  expect(localesOf('en_us, pt_BR, de=swiss')).toEqual({ en: 'en_us', pt: 'pt_BR', de: 'swiss' });
});

test.each([
  ['en,de-CH', '"de-CH" is not a locale id: expected one such as de or de_CH'],
  ['en,xx', '"xx" names no language'],
  ['en,de,de_CH', 'expected one locale for de, but got de and de_CH'],
  ['de,fr', 'expected a locale for en among them'],
])('HYGRAPH_LOCALES=%s stops the start', (locales, cause) => {
  expect(() => localesOf(locales)).toThrow(`HYGRAPH_LOCALES (content.hygraph.locales): ${cause}`);
});
