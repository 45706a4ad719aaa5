/** The languages that the product's own words come in. A site may have any other, and word the interface itself. */
export const INTERFACE_LANGUAGES = [
  'en',
  'de',
  'fr',
  'es',
  'pt',
  'cs',
  'hu',
  'ro',
  'sk',
  'ja',
  'zh',
  'it',
  'pl',
] as const;

/** ISO 639-1, in the order in which languages are listed and, where nothing else decides, tried. */
// prettier-ignore
export const LANGUAGES = [
  ...INTERFACE_LANGUAGES,
  'aa', 'ab', 'ae', 'af', 'ak', 'am', 'an', 'ar', 'as', 'av', 'ay', 'az', 'ba', 'be', 'bg', 'bi', 'bm', 'bn', 'bo',
  'br', 'bs', 'ca', 'ce', 'ch', 'co', 'cr', 'cu', 'cv', 'cy', 'da', 'dv', 'dz', 'ee', 'el', 'eo', 'et', 'eu', 'fa',
  'ff', 'fi', 'fj', 'fo', 'fy', 'ga', 'gd', 'gl', 'gn', 'gu', 'gv', 'ha', 'he', 'hi', 'ho', 'hr', 'ht', 'hy', 'hz',
  'ia', 'id', 'ie', 'ig', 'ii', 'ik', 'io', 'is', 'iu', 'jv', 'ka', 'kg', 'ki', 'kj', 'kk', 'kl', 'km', 'kn',
  'ko', 'kr', 'ks', 'ku', 'kv', 'kw', 'ky', 'la', 'lb', 'lg', 'li', 'ln', 'lo', 'lt', 'lu', 'lv', 'mg', 'mh', 'mi',
  'mk', 'ml', 'mn', 'mr', 'ms', 'mt', 'my', 'na', 'nb', 'nd', 'ne', 'ng', 'nl', 'nn', 'no', 'nr', 'nv', 'ny', 'oc',
  'oj', 'om', 'or', 'os', 'pa', 'pi', 'ps', 'qu', 'rm', 'rn', 'ru', 'rw', 'sa', 'sc', 'sd', 'se', 'sg', 'si',
  'sl', 'sm', 'sn', 'so', 'sq', 'sr', 'ss', 'st', 'su', 'sv', 'sw', 'ta', 'te', 'tg', 'th', 'ti', 'tk', 'tl', 'tn',
  'to', 'tr', 'ts', 'tt', 'tw', 'ty', 'ug', 'uk', 'ur', 'uz', 've', 'vi', 'vo', 'wa', 'wo', 'xh', 'yi', 'yo', 'za',
  'zu',
] as const;
