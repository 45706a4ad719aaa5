import { COVERAGE_COLUMNS } from '~/domain/documents/sheets/model-sheet';
import { ENGLISH, isLanguage, LANGUAGES, type Language, type Localized } from '~/domain/shared/language';
import { languageName } from '~/domain/shared/language-name';
import { tidyLine } from '~/domain/shared/typed-text';
import { looseKey } from '~/domain/transfer/spreadsheets/cells';
import type { Row } from '~/domain/transfer/spreadsheets/row';
import { headings } from '~/domain/transfer/spreadsheets/table';

const COLUMNS = {
  ...COVERAGE_COLUMNS,
  Assembly: [],
  Drawing: [],
  Position: ['Pos'],
  'Article number': ['Article', 'Article no', 'Part number', 'Part no'],
  Name: ['Description', 'Designation'],
  Quantity: ['Qty'],
  'Wear part': ['Wear'],
  'Replaced by': ['Successor'],
  Marks: [],
};

const TRANSLATED = ['Assembly', 'Name'] as const;
type Translated = (typeof TRANSLATED)[number];

const plainColumnOf = headings<string>(COLUMNS);

/** A bare heading is the fallback language's. */
export function partsHeadings(languages: readonly Language[], fallbackLanguage: Language): string[] {
  const others = languages.filter((language) => language !== fallbackLanguage);
  return Object.keys(COLUMNS).flatMap((heading) => [
    heading,
    ...(TRANSLATED.some((one) => one === heading) ? others.map((language) => `${heading} (${language})`) : []),
  ]);
}

/** Takes "Name (de)", "name_de" and "Name German". "Assembly no" and "Assembly ID" number something. */
export function partsColumnOf(written: string, fallbackLanguage: Language): string | undefined {
  const [, start = '', end = ''] = /^(\p{L}+)[\s_([-]+(\p{L}+)[)\]]?$/u.exec(written.normalize('NFKC').trim()) ?? [];
  const heading = TRANSLATED.find((one) => one === plainColumnOf(start));
  if (!heading || /[\s_-](?:id|no|nr)$/i.test(written)) return plainColumnOf(written);
  const named = (one: Language): boolean => looseKey(languageName(one, ENGLISH)) === looseKey(end);
  const language = isLanguage(looseKey(end)) ? looseKey(end) : LANGUAGES.find(named);
  return language && (language === fallbackLanguage ? heading : `${heading} (${language})`);
}

export function translationsIn(row: Row, heading: Translated): Localized<string> {
  const texts = [...row.columns.keys()]
    .filter((key) => key.startsWith(`${heading} (`))
    .map((key) => [key.slice(heading.length + 2, -1), tidyLine(row.text(key))] as const);
  return Object.fromEntries(texts.filter(([, text]) => text !== ''));
}
