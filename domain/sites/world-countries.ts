import type { Language } from '~/domain/shared/language';
import { memoizeByKey } from '~/domain/shared/memoize';

/** ISO 3166-1 alpha-2, and XK for Kosovo. */
export const WORLD_COUNTRY_CODES: readonly string[] = `
  AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BV BW BY BZ
  CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI FJ FK FM FO FR
  GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP
  KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT
  MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU RW
  SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO TR TT TV TW TZ
  UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS XK YE YT ZA ZM ZW`
  .trim()
  .split(/\s+/);

export interface CountryOption {
  readonly value: string;
  readonly label: string;
}

const regionNames = memoizeByKey((language: Language) => new Intl.DisplayNames([language, 'en'], { type: 'region' }));

/** Call it on the server: names differ between ICU versions, and a page must hydrate to the same text. */
export function countryName(countryCode: string, language: Language): string {
  return (/^[A-Z]{2}$/.test(countryCode) ? regionNames(language).of(countryCode) : undefined) ?? countryCode;
}

const optionsByLanguage = new Map<Language, readonly CountryOption[]>();

/** Every country, sorted by its name in the language. */
export function countryOptions(language: Language): readonly CountryOption[] {
  const collator = new Intl.Collator(language);
  const options =
    optionsByLanguage.get(language) ??
    WORLD_COUNTRY_CODES.map((value) => ({ value, label: countryName(value, language) })).toSorted((a, b) =>
      collator.compare(a.label, b.label),
    );
  optionsByLanguage.set(language, options);
  return options;
}
