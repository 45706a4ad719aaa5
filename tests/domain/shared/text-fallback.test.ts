import { describe, expect, it } from 'vitest';
import { bestLanguage, directionOf, LANGUAGES, type Language } from '~/domain/shared/language';
import { completeTexts } from '~/domain/shared/text-fallback';

const TEXTS: Partial<Record<Language, Record<string, string>>> = {
  en: { send: 'Send', close: 'Close', hits_one: 'One hit', hits_other: '{{count}} hits' },
  it: { send: 'Invia', hits_one: 'Un risultato', hits_other: '{{count}} risultati' },
  ar: { close: 'إغلاق' },
};
const textsIn = (language: Language) => completeTexts({ language, fallbackLanguage: 'it' }, (one) => TEXTS[one] ?? {});

describe('a missing text', () => {
  it('comes from the fallback language, and else from English', () => {
    expect(textsIn('nl')).toMatchObject({ send: 'Invia', close: 'Close', hits_one: 'Un risultato' });
  });

  it('keeps its direction amid the other one', () => {
    expect(textsIn('ar')).toMatchObject({ send: '\u2066Invia\u2069', close: 'إغلاق' });
  });

  it('leaves a written one alone, but for keeping its values in order', () => {
    const texts = completeTexts({ language: 'ar', fallbackLanguage: 'en' }, () => ({ limit: 'حتى {{size}}' }));
    expect(texts['limit']).toBe('حتى \u2068{{size}}\u2069');
  });

  it('never says "one" for 21, which Russian counts as singular', () => {
    expect(textsIn('ru')['hits_one']).toBe('{{count}} risultati');
  });

  it('is there for every count in every language', () => {
    const lacking = LANGUAGES.flatMap((language) => {
      const [texts, rules] = [textsIn(language), new Intl.PluralRules([language, 'en'])];
      return [0, 1, 2, 3, 11, 100, 1e6, 1.5]
        .filter((count) => !texts[`hits_${rules.select(count)}`])
        .map((count) => `${language} ${count}`);
    });
    expect(lacking).toEqual([]);
  });
});

it("a value that lacks a language is the fallback language's, even beside an English one", () => {
  expect(bestLanguage({ en: 'a', it: 'b' }, { language: 'pl', fallbackLanguage: 'it' })).toBe('it');
});

it('a language runs the way that its usual script does', () => {
  const isRightToLeft = (language: string) =>
    ['Arab', 'Hebr', 'Thaa', 'Avst'].includes(new Intl.Locale(language).maximize().script ?? '');
  expect(LANGUAGES.filter((language) => directionOf(language) === 'rtl')).toEqual(LANGUAGES.filter(isRightToLeft));
});
