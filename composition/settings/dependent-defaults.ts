import { ENGLISH, isLanguage } from '~/domain/shared/language';
import { getAt } from './dotted-path';

/** The defaults that follow from another setting, by their dotted paths. */
export function dependentDefaults(values: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const written = getAt(values, 'sites.fallbackLanguage');
  const language = isLanguage(written) ? written : ENGLISH;
  return {
    'sites.internationalLanguages': [language],
    'enquiries.language': language,
    'portal.inbox.language': language,
  };
}
