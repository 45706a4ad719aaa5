import type { Language } from './language';
import { memoizeByKey } from './memoize';

const namesIn = memoizeByKey((shownIn: Language) => new Intl.DisplayNames([shownIn, 'en'], { type: 'language' }));

/** Call it on the server: names differ between ICU versions, and a page must hydrate to the same text. */
export function languageName(language: Language, shownIn: Language): string {
  return namesIn(shownIn).of(language) ?? language;
}
