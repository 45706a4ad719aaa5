import { INTERFACE_LANGUAGES } from '~/domain/shared/language';
import { memoizeByKey } from '~/domain/shared/memoize';
import { countryName } from './world-countries';

/** What people call a country, or a part of it, besides the names that `Intl` knows. */
const EVERYDAY_NAMES: Readonly<Record<string, readonly string[]>> = {
  AE: ['UAE', 'VAE', 'Emirates', 'Dubai'],
  BA: ['Bosnia', 'Bosnien', 'Bosnia and Herzegovina'],
  BY: ['Weißrussland'],
  CI: ['Ivory Coast', 'Elfenbeinküste'],
  CN: ['PRC'],
  CZ: ['Czech Republic', 'Tschechische Republik', 'République tchèque', 'República Checa', 'Česká republika'],
  GB: [
    'UK',
    'Britain',
    'Great Britain',
    'England',
    'Scotland',
    'Wales',
    'Northern Ireland',
    'Großbritannien',
    'Schottland',
    'Nordirland',
    'Grande-Bretagne',
    'Angleterre',
    'Gran Bretaña',
    'Grã-Bretanha',
    'Inglaterra',
    'Velká Británie',
    'Veľká Británia',
    'Nagy-Britannia',
    'Marea Britanie',
    'Anglie',
    'Anglicko',
    'Anglia',
  ],
  KR: ['Korea', 'Republic of Korea', 'Corée', 'Corea'],
  MD: ['Moldawien', 'Moldau'],
  MK: ['Macedonia', 'Mazedonien'],
  MM: ['Burma'],
  NL: ['Holland', 'The Netherlands', 'Hollande', 'Holanda'],
  RU: ['Russian Federation'],
  SK: ['Slovak Republic'],
  TR: ['Turkey', 'Türkiye'],
  US: ['USA', 'America', 'Amerika', 'United States of America', 'EUA', 'EEUU'],
  VN: ['Viet Nam'],
};

const shortNames = INTERFACE_LANGUAGES.map(
  (language) => new Intl.DisplayNames(language, { type: 'region', style: 'short' }),
);

/** Its code, and its names in every language of the interface. */
export const namesOfCountry = memoizeByKey((code: string): readonly string[] => [
  ...new Set([
    code,
    ...INTERFACE_LANGUAGES.map((language) => countryName(code, language)),
    ...(/^[A-Z]{2}$/.test(code) ? shortNames.flatMap((names) => names.of(code) ?? []) : []),
    ...(EVERYDAY_NAMES[code] ?? []),
  ]),
]);
