import { z } from 'zod';
import { USER_TYPES } from '~/domain/directory/access';
import type { Software } from '~/domain/downloads/software';
import { FILE_NAME_SHAPE, VERSION_SHAPE } from '~/domain/downloads/software-form';
import type { Language } from '~/domain/shared/language';
import { byLanguage } from '../format/by-language';
import { listOf, shorthand, usually, type Format } from '../format/codecs';
import { date, id, optionalText, text } from '../format/values';

function distinctList<Item>(item: Format<Item>, nameOf: (item: Item) => string): Format<readonly Item[]> {
  return listOf(item).superRefine((items, context) => {
    const names = items.map(nameOf);
    for (const [index, name] of names.entries()) {
      if (names.indexOf(name) < index)
        context.addIssue({ code: 'custom', path: [index], message: `"${name}" is listed twice` });
    }
  });
}

const version = text.regex(VERSION_SHAPE, { error: 'expected a version such as 5.4.1 or 6.0-beta' });

const fileName = text
  .regex(FILE_NAME_SHAPE, { error: "expected a file's name, without a folder" })
  // The router takes such an address for a request of its own.
  .refine((name) => !name.endsWith('.data'), { error: 'a name cannot end in .data; put the file in an archive' });

const file = shorthand('name', z.strictObject({ name: fileName, platform: optionalText }));

/** Software as it is written: without what only its files can tell. */
export type WrittenSoftware = Omit<Software, 'releases'> & {
  readonly releases: readonly (Omit<Software['releases'][number], 'files'> & {
    readonly files: readonly z.output<typeof file>[];
  })[];
};

export function softwareFormat(fallbackLanguage: Language): Format<WrittenSoftware> {
  const release = z.strictObject({
    version,
    date,
    notes: usually(byLanguage(listOf(text), fallbackLanguage), {}),
    files: distinctList(file, ({ name }) => name),
  });
  return z.strictObject({
    id,
    name: text,
    description: usually(byLanguage(text, fallbackLanguage), {}),
    userTypes: usually(listOf(z.enum(USER_TYPES)), USER_TYPES),
    releases: distinctList(release, (entry) => entry.version),
  });
}
