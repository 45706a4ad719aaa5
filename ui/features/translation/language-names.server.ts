import { LANGUAGES, type Localized } from '~/domain/shared/language';
import { scopeOf, type RouterContext } from '~/ui/http/request.server';

export type LanguageNames = Localized<string>;

export function languageNames(context: RouterContext): LanguageNames {
  const names = new Intl.DisplayNames(scopeOf(context).visit.locale.language, { type: 'language' });
  return Object.fromEntries(LANGUAGES.map((language) => [language, names.of(language)]));
}
