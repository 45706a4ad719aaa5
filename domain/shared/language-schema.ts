import { z } from 'zod';
import { isLanguage, LANGUAGES, type Language } from './language';
import { fail, ok, type Result } from './result';

const LANGUAGE_EXPECTED = 'expected a two-letter language code of ISO 639-1, such as it';

/** Its complaint gives an example, where zod's own would list every language. */
export const languageCode = z.enum(LANGUAGES, {
  error: ({ input }) => (input === undefined ? undefined : `${LANGUAGE_EXPECTED}, not ${JSON.stringify(input)}`),
});

/** Of a code that someone typed, in any case. */
export function readLanguage(typed: string): Result<Language, string> {
  const code = typed.trim().toLowerCase();
  return isLanguage(code) ? ok(code) : fail(`${LANGUAGE_EXPECTED}, not "${typed}"`);
}
