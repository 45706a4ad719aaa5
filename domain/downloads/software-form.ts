import { z } from 'zod';
import { USER_TYPES } from '~/domain/directory/access';
import { mapLocalized, type Localized } from '~/domain/shared/language';
import { LANGUAGES } from '~/domain/shared/language-codes';
import { textKey } from '~/domain/shared/texts';
import { tidyLine, tidyParagraphs } from '~/domain/shared/typed-text';

export const LARGEST_SOFTWARE_BYTES = 4096 * 2 ** 20;
export const VERSION_SHAPE = /^[a-z\d][\w.+-]{0,63}$/i;
export const FILE_NAME_SHAPE = /^[^./\\\p{C}][^/\\\p{C}]{0,199}$/u;

const LONGEST_LINE = 200;
const LONGEST_TEXT = 10_000;
const TOO_LONG = { error: textKey('form.tooLong') };

const line = z.string().max(LONGEST_LINE, TOO_LONG).transform(tidyLine);
const texts = z.partialRecord(z.enum(LANGUAGES), z.string().max(LONGEST_TEXT, TOO_LONG).transform(tidyParagraphs));

export const softwareForm = z.object({
  name: line.refine(Boolean, { error: textKey('staff.office.needed') }),
  description: texts,
  userTypes: z.array(z.enum(USER_TYPES)),
});

export const releaseForm = z.object({
  version: z
    .string()
    .trim()
    .regex(VERSION_SHAPE, { error: textKey('staff.downloads.errors.version') }),
  day: z.iso.date({ error: textKey('form.invalid') }),
  /** A line for each change. */
  notes: texts,
});

export const platformField = line;

export type SoftwareDetails = z.output<typeof softwareForm>;
export type ReleaseDetails = z.output<typeof releaseForm>;

/** An empty text removes its language. One that the form lacks stays. */
export function withTexts<Value>(
  stored: Localized<Value>,
  typed: Localized<string>,
  read: (text: string) => Value,
): Localized<Value> {
  const all = Object.entries({ ...stored, ...mapLocalized(typed, (text) => (text === '' ? undefined : read(text))) });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}
