import { InvalidArgumentError } from 'commander';
import type { Language } from '~/domain/shared/language';
import { readLanguage } from '~/domain/shared/language-schema';

export function languageArgument(code: string): Language {
  const language = readLanguage(code);
  if (language.ok) return language.value;
  throw new InvalidArgumentError('Expected a two-letter language code of ISO 639-1, such as it.');
}
