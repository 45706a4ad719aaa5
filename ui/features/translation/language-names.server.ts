import { LANGUAGES, type Localized } from '~/domain/shared/language';
import { languageName } from '~/domain/shared/language-name';
import { scopeOf, type RouterContext } from '~/ui/http/request.server';

export type LanguageNames = Localized<string>;

/** Of every language, since a page may be written in one that the site does not offer yet. */
export function languageNames(context: RouterContext): LanguageNames {
  const shownIn = scopeOf(context).visit.locale.language;
  return Object.fromEntries(LANGUAGES.map((language) => [language, languageName(language, shownIn)]));
}
