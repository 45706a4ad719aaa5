import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { INTERFACE_LANGUAGES } from '~/domain/shared/language';
import { shippedTexts } from '~/ui/i18n/shipped-texts.server';
import { CLOSED_AREA_KEYS } from '~/ui/i18n/text-sets';
import { ROOT } from '../support/processes';

type Tree = { [key: string]: string | Tree };

function flatten(tree: Tree, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value] as [string, string]] : flatten(value, `${prefix}${key}.`),
  );
}

function textsOf(language: string): Map<string, string> {
  return new Map(flatten(JSON.parse(readFileSync(join(ROOT, `ui/i18n/texts/${language}.json`), 'utf8'))));
}

const PLURAL = /_(?:zero|one|two|few|many|other)$/;
const english = textsOf('en');
const englishFor = (key: string) => english.get(key.replace(PLURAL, '_other'))!;
const placeholders = (text: string) =>
  [...new Set(text.match(/\{\{\w+\}\}|<\/?\w+>/g))].filter((name) => name !== '{{count}}').toSorted();

describe.each(INTERFACE_LANGUAGES)('the texts in %s', (language) => {
  const texts = textsOf(language);

  it('have every key, with the plural forms that whole numbers need', () => {
    const rules = new Intl.PluralRules(language);
    const forms = new Set([...Array.from({ length: 200 }, (_, count) => rules.select(count)), 'other']);
    const needed = [...english.keys()].flatMap((key) =>
      PLURAL.test(key) ? [...forms].map((form) => key.replace(PLURAL, `_${form}`)) : [key],
    );
    expect(needed.filter((key) => !texts.get(key)?.trim())).toEqual([]);
    expect([...texts.keys()].filter((key) => englishFor(key) === undefined)).toEqual([]);
  });

  it('keep every placeholder', () => {
    const differing = [...texts].filter(
      ([key, text]) => placeholders(text).join() !== placeholders(englishFor(key) ?? '').join(),
    );
    expect(differing).toEqual([]);
  });
});

it("the staff's texts have the same keys and placeholders in English and German", () => {
  const outline = (language: 'en' | 'de') =>
    Object.entries(shippedTexts(language))
      .filter(([key]) => key.startsWith('staff.'))
      .map(([key, text]) => `${key} ${placeholders(text).join()}`)
      .toSorted();
  expect(outline('de')).toEqual(outline('en'));
});

it('only the customer and editor areas name the texts that public pages do not load', () => {
  const closedKey = new RegExp(`['\`](?:${CLOSED_AREA_KEYS.join('|')})\\.[\\w$]`);
  const naming = readdirSync(join(ROOT, 'ui'), { recursive: true, encoding: 'utf8' }).filter(
    (file) => /(?<!\.server)\.tsx?$/.test(file) && closedKey.test(readFileSync(join(ROOT, 'ui', file), 'utf8')),
  );
  expect(naming.length).toBeGreaterThan(10);
  expect(
    naming.filter(
      (file) =>
        !/\b(?:directory|downloads|locations|editorial|staff|portal|machines|documents|parts|upkeep|tickets|desk|mail|translation)[\\/]/.test(
          file,
        ),
    ),
  ).toEqual([]);
});
