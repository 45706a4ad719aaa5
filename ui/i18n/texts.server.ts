import { createHash } from 'node:crypto';
import { createInstance, type i18n } from 'i18next';
import { FALLBACK_LANGUAGE, LANGUAGES, type Language } from '~/domain/shared/language';
import { memoizeByIdentity, memoizeByKey } from '~/domain/shared/memoize';
import type { Texts } from '~/domain/shared/texts';
import { i18nOptions, type CompanyNames, type TextSet } from './options';
import { withQuickTexts } from './quick-texts';

type TextTree = { readonly [key: string]: string | TextTree };

const files = import.meta.glob<TextTree>('./texts/*.json', { eager: true, import: 'default' });

const catalogueFor = memoizeByIdentity((company: CompanyNames): i18n => {
  const catalogue = createInstance();
  const resources = Object.fromEntries(
    LANGUAGES.map((language) => [language, { translation: files[`./texts/${language}.json`] ?? {} }]),
  );
  void catalogue.init({ ...i18nOptions(company), lng: FALLBACK_LANGUAGE, resources });
  return catalogue;
});

/** One for each language, which it never changes, so that a slow render cannot find it changed under it. */
const instancesFor = memoizeByIdentity((company: CompanyNames) =>
  memoizeByKey((language: Language) => withQuickTexts(catalogueFor(company).cloneInstance({ lng: language }))),
);

export function i18nFor(company: CompanyNames, language: Language): i18n {
  return instancesFor(company)(language);
}

export interface TextFile {
  /** Changes with the texts, so that browsers may keep the file for good. */
  readonly url: string;
  readonly json: string;
}

/** The texts of the customer and editor areas, which are the greater part and which a public page never shows. */
export const CLOSED_AREA_KEYS: readonly string[] = [
  'applications',
  'dashboard',
  'userAdmin',
  'invitation',
  'inventory',
  'machines',
  'serviceContact',
  'tickets',
  'uploads',
  'downloadCenter',
  'locations',
  'editor',
  'translation',
];

const textFilesFor = memoizeByIdentity((company: CompanyNames) =>
  memoizeByKey((language: Language): Record<TextSet, TextFile> => {
    const texts = Object.entries<unknown>(catalogueFor(company).getResourceBundle(language, 'translation'));
    const fileWithout = (set: TextSet, keys: readonly string[]): TextFile => {
      const json = JSON.stringify(Object.fromEntries(texts.filter(([key]) => key !== 'mail' && !keys.includes(key))));
      const hash = createHash('sha256').update(json).digest('hex').slice(0, 10);
      return { json, url: `/_build/texts/${language}.${set}.${hash}.json` };
    };
    return { all: fileWithout('all', []), public: fileWithout('public', CLOSED_AREA_KEYS) };
  }),
);

/** What a browser gets: one language, without the wording of mails. */
export function textFileOf(company: CompanyNames, language: Language, set: TextSet): TextFile {
  return textFilesFor(company)(language)[set];
}

export function createTexts(company: CompanyNames): Texts {
  // `replace` keeps a value named like an i18next option from acting as one.
  return {
    translate: (lng, key, values = {}) =>
      catalogueFor(company).t(key, { lng, replace: values, count: countIn(values) }),
  };
}

function countIn(values: Readonly<Record<string, string | number>>): number | undefined {
  return typeof values['count'] === 'number' ? values['count'] : undefined;
}
