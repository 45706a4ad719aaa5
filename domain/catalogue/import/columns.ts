import {
  ENGLISH,
  INTERFACE_LANGUAGES,
  LANGUAGES,
  platformCode,
  type Language,
  type LanguagePreference,
} from '~/domain/shared/language';
import { languageName } from '~/domain/shared/language-name';
import { memoizeByIdentity, memoizeByKey } from '~/domain/shared/memoize';
import { isOneSlipApart } from '~/domain/shared/slips';
import { looseKey } from '~/domain/transfer/spreadsheets/cells';
import type { Row } from '~/domain/transfer/spreadsheets/row';

/** The template's columns in the order of an export, each with the other headings that it goes by. */
const ALIASES = {
  'Row type': ['Record type'],
  Slug: ['Product slug'],
  Variant: ['Variant id'],
  Name: ['Product name', 'Title'],
  'Imperial name': ['Name imperial'],
  Classification: ['Classifications', 'Category', 'Parent'],
  'Short description': ['Description'],
  'Long description': [],
  Benefits: [],
  Details: [],
  Images: ['Image'],
  Brand: [],
  'Brand logo': [],
  Countries: ['Supported countries'],
  Related: ['Related products'],
  Components: [],
  Services: [],
  Video: [],
  'Video image': [],
  File: [],
  'Document type': [],
  'Document language': [],
  'Catalogue status': [],
  'Successor slug': [],
} as const satisfies Record<string, readonly string[]>;

export type Heading = keyof typeof ALIASES;

export const HEADINGS = Object.keys(ALIASES) as Heading[];

export const TRANSLATED_HEADINGS: readonly Heading[] = [
  'Name',
  'Imperial name',
  'Short description',
  'Long description',
  'Benefits',
  'Details',
];

export const MEDIA_HEADINGS: readonly Heading[] = ['Images', 'Brand logo', 'Video', 'Video image', 'File'];

/** A bare heading is the fallback language's. */
export function headingIn(heading: Heading, wanted: LanguagePreference): string {
  return wanted.language === wanted.fallbackLanguage ? heading : `${heading} (${wanted.language})`;
}

/** The column itself, and its translations if it has any. */
export function columnsOf(heading: Heading): string[] {
  return [heading, ...(TRANSLATED_HEADINGS.includes(heading) ? LANGUAGES : []).map((code) => `${heading} (${code})`)];
}

/** Of a column, with or without a language. */
export function headingOf(column: string): string {
  return column.replace(/ \([a-z]{2}\)$/, '');
}

const translationsOfSheet = memoizeByIdentity((columns: ReadonlyMap<string, unknown>) =>
  memoizeByKey((heading: Heading) => LANGUAGES.filter((code) => columns.has(`${heading} (${code})`))),
);

/** The languages that a row's sheet has such a column for, besides the bare one. */
export function translationsIn(row: Row, heading: Heading): Language[] {
  return translationsOfSheet(row.columns)(heading);
}

interface TemplateColumn {
  readonly heading: Heading;
  readonly language?: Language;
}

function spellingsOf(heading: Heading): [spelling: string, column: TemplateColumn][] {
  return [heading, ...ALIASES[heading]].flatMap((alias) => [
    [alias, { heading }],
    ...(TRANSLATED_HEADINGS.includes(heading) ? LANGUAGES : []).flatMap((language) =>
      [language, platformCode(language), languageName(language, ENGLISH)].map((suffix): [string, TemplateColumn] => [
        alias + suffix,
        { heading, language },
      ]),
    ),
  ]);
}

let knownColumns: ReadonlyMap<string, TemplateColumn> | undefined;

/** Made when first needed, which spares every start some thousands of spellings. */
const columnsBySpelling = (): ReadonlyMap<string, TemplateColumn> =>
  (knownColumns ??= new Map(HEADINGS.flatMap(spellingsOf).map(([spelling, column]) => [looseKey(spelling), column])));

/** "Name ID" and "Title no." number something. In brackets the same letters are Indonesian and Norwegian. */
const NUMBERING = /[\s_-](?:id|no|nr)\.?$/i;

/** For the author's own use; never imported. */
export function isNotesColumn(written: string): boolean {
  return /^(?:(?:note|remark|comment)s?\s*(?::|$)|\/\/)/i.test(written);
}

/** The template's own heading for one that is written in any case, with any punctuation. */
export function templateColumn(written: string, fallbackLanguage: Language): string | undefined {
  const { heading, language } = (!isNotesColumn(written) && columnsBySpelling().get(looseKey(written))) || {};
  if (heading === undefined || language === undefined) return heading;
  return NUMBERING.test(written) ? undefined : headingIn(heading, { language, fallbackLanguage });
}

/** Shorter headings are one slip away from too many real words. */
const SHORTEST_GUESSED = 6;
/** Nearly any two letters are one slip away from some language. */
const GUESSED_LANGUAGES: ReadonlySet<Language> = new Set(INTERFACE_LANGUAGES);

const guessedAmong = memoizeByIdentity((columns: ReadonlyMap<string, TemplateColumn>) =>
  [...columns].filter(
    ([known, { language = ENGLISH }]) => known.length >= SHORTEST_GUESSED && GUESSED_LANGUAGES.has(language),
  ),
);

/** The column that a heading would be, but for one slip of the finger. */
export function misspeltColumn(written: string): string | undefined {
  const key = looseKey(written);
  const [, meant] = guessedAmong(columnsBySpelling()).find(([known]) => isOneSlipApart(key, known)) ?? [];
  return meant && (meant.language ? `${meant.heading} (${meant.language})` : meant.heading);
}
