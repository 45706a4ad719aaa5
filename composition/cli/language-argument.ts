import { InvalidArgumentError } from 'commander';
import type { Language } from '~/domain/shared/language';
import { readLanguage } from '~/domain/shared/language-schema';

export function languageArgument(code: string): Language {
  const language = readLanguage(code);
  if (language.ok) return language.value;
  throw new InvalidArgumentError('Expected a two-letter language code of ISO 639-1, such as it.');
}

/** Parted by commas or spaces. The flag may be repeated. */
export function languagesArgument(codes: string, earlier: readonly Language[] = []): Language[] {
  return [
    ...new Set([
      ...earlier,
      ...codes
        .trim()
        .split(/[\s,;]+/)
        .map(languageArgument),
    ]),
  ];
}
