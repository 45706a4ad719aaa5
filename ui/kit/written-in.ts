import { directionOf, isLanguage, type Direction } from '~/domain/shared/language';

/** The attributes of an element whose text may be in another language than the page, and so run the other way. */
export function writtenIn(language: string | undefined): { lang?: string; dir?: Direction } {
  return isLanguage(language) ? { lang: language, dir: directionOf(language) } : {};
}
