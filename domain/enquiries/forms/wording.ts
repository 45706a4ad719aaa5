import { z } from 'zod';
import { inLanguage, LANGUAGES, type LanguagePreference } from '~/domain/shared/language';
import type { TextKey, Texts } from '~/domain/shared/texts';

const words = z.string().trim().min(1, 'is empty').max(2000, 'is longer than 2,000 characters');

/** The same words in every language, words for each language, or one of the interface's texts by its key. */
export const wording = z.union(
  [
    words,
    z.strictObject({ text: words }),
    z.partialRecord(z.enum(LANGUAGES), words).refine((versions) => Object.keys(versions).length > 0, 'is empty'),
  ],
  {
    error: ({ input }) =>
      input === undefined
        ? undefined
        : 'expected a text, or one for each language code, as in { en: Drawing, de: Zeichnung }; inside { }, a text with a comma needs quotes',
  },
);

export type Wording = z.infer<typeof wording>;

export type Say = (wording: Wording) => string;

/** A form is checked for unknown keys when it is saved. */
export function textKeyOf(written: Wording | undefined): TextKey | undefined {
  return typeof written === 'object' && 'text' in written ? (written.text as TextKey) : undefined;
}

export function sayingIn(wanted: LanguagePreference, texts: Texts): Say {
  return (written) => {
    if (typeof written === 'string') return written;
    return 'text' in written
      ? texts.translate(wanted.language, written.text as TextKey)
      : (inLanguage(written, wanted) ?? '');
  };
}
