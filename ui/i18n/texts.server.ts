import { createHash } from 'node:crypto';
import { createInstance, type i18n } from 'i18next';
import { ENGLISH, type Language } from '~/domain/shared/language';
import { memoizeByKey } from '~/domain/shared/memoize';
import { completeTexts, mainLanguageOf, type FlatTexts } from '~/domain/shared/text-fallback';
import type { Texts } from '~/domain/shared/texts';
import { i18nOptions, type CompanyNames } from './options';
import { withQuickTexts } from './quick-texts';
import { shippedTexts } from './shipped-texts.server';
import { belongsTo, type TextSet } from './text-sets';

export interface TextFile {
  /** Changes with the texts, so that browsers may keep the file for good. */
  readonly url: string;
  readonly json: string;
}

export interface InterfaceTexts extends Texts {
  /** For components. It never changes, so that a slow render cannot find it changed under it. */
  i18nFor(language: Language): i18n;
  fileOf(language: Language, set: TextSet): TextFile;
  /** The language that most of the interface is in, for someone who asks for this one. */
  languageShownFor(language: Language): Language;
}

interface Wording {
  readonly instance: i18n;
  readonly quick: i18n;
  readonly fileOf: (set: TextSet) => TextFile;
}

type TextTree = { [key: string]: string | TextTree };

function nested(texts: readonly (readonly [string, string])[]): TextTree {
  const root: TextTree = {};
  for (const [key, text] of texts) {
    const path = key.split('.');
    const name = path.pop() ?? key;
    const parent = path.reduce((tree, step) => (tree[step] ??= {}) as TextTree, root);
    parent[name] = text;
  }
  return root;
}

function wordingOf(company: CompanyNames, language: Language, texts: FlatTexts): Wording {
  const entries = Object.entries(texts);
  const instance = createInstance();
  void instance.init({
    ...i18nOptions(company),
    lng: language,
    resources: { [language]: { translation: nested(entries) } },
  });
  return {
    instance,
    quick: withQuickTexts(instance),
    fileOf: memoizeByKey((set) => {
      const json = JSON.stringify(nested(entries.filter(([key]) => belongsTo(set, key))));
      const hash = createHash('sha256').update(json).digest('hex').slice(0, 10);
      return { json, url: `/_build/texts/${language}.${set}.${hash}.json` };
    }),
  };
}

export function createTexts(
  company: CompanyNames,
  fallbackLanguage: Language = ENGLISH,
  textsIn: (language: Language) => FlatTexts = shippedTexts,
): InterfaceTexts {
  const writtenIn = memoizeByKey(textsIn);
  const wordingIn = memoizeByKey((language: Language) =>
    wordingOf(company, language, completeTexts({ language, fallbackLanguage }, writtenIn)),
  );
  return {
    // `replace` keeps a value named like an i18next option from acting as one.
    translate: (language, key, values = {}) =>
      wordingIn(language).instance.t(key, { replace: values, count: countIn(values) }),
    i18nFor: (language) => wordingIn(language).quick,
    fileOf: (language, set) => wordingIn(language).fileOf(set),
    languageShownFor: memoizeByKey((language) => mainLanguageOf({ language, fallbackLanguage }, writtenIn)),
  };
}

function countIn(values: Readonly<Record<string, string | number>>): number | undefined {
  return typeof values['count'] === 'number' ? values['count'] : undefined;
}
