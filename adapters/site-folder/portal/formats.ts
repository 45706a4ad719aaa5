import { z } from 'zod';
import { WIRE_FLOW_USER_TYPES } from '~/domain/portal/directory/access';
import { LOCATION_SERVICES, type Location } from '~/domain/portal/locations/location';
import { FALLBACK_LANGUAGE, type Localized } from '~/domain/shared/language';
import { WORLD_COUNTRY_CODES } from '~/domain/sites/world-countries';
import { listOf, optionalList, shorthand, usually, type Format } from '../format/codecs';
import { country, date, id, language, optionalText, text } from '../format/values';
import { definedKeys, isRecord } from '../yaml/by-language';

/** A map by language, or a bare value, which is in the fallback language. */
function byLanguage<Value>(format: Format<Value>): Format<Localized<Value>> {
  const versions: Format<Localized<Value>> = z.partialRecord(language, format);
  return z.codec(z.unknown(), versions, {
    decode: (written) => (written === undefined || isRecord(written) ? written : { [FALLBACK_LANGUAGE]: written }),
    encode: (map) => (isRecord(map) && definedKeys(map).join() === FALLBACK_LANGUAGE ? map[FALLBACK_LANGUAGE] : map),
  });
}

function distinctList<Item>(item: Format<Item>, nameOf: (item: Item) => string): Format<readonly Item[]> {
  return listOf(item).superRefine((items, context) => {
    const names = items.map(nameOf);
    for (const [index, name] of names.entries()) {
      if (names.indexOf(name) < index)
        context.addIssue({ code: 'custom', path: [index], message: `"${name}" is listed twice` });
    }
  });
}

const version = text.regex(/^[a-z\d][\w.+-]{0,63}$/i, { error: 'expected a version such as 5.4.1 or 6.0-beta' });

const fileName = text
  .regex(/^[^./\\\p{C}][^/\\\p{C}]{0,199}$/u, { error: "expected a file's name, without a folder" })
  // The router takes such an address for a request of its own.
  .refine((name) => !name.endsWith('.data'), { error: 'a name cannot end in .data; put the file in an archive' });

const file = shorthand('name', z.strictObject({ name: fileName, platform: optionalText }));

const release = z.strictObject({
  version,
  date,
  notes: usually(byLanguage(listOf(text)), {}),
  files: distinctList(file, ({ name }) => name),
});

/** Software as it is written: without what only its files can tell. */
export const writtenSoftware = z.strictObject({
  id,
  name: text,
  description: usually(byLanguage(text), {}),
  userTypes: listOf(z.enum(WIRE_FLOW_USER_TYPES)),
  releases: distinctList(release, (entry) => entry.version),
});
export type WrittenSoftware = z.output<typeof writtenSoftware>;

const knownCountry = country.refine((code) => WORLD_COUNTRY_CODES.includes(code), {
  error: ({ input }) => `${String(input)} is not a country's code in ISO 3166-1`,
});

const reachable = {
  phone: text
    .regex(/^\+\d[\d\s()./\p{Pd}]{4,30}$/u, { error: 'expected a number with its country code, as +41 41 555 01 00' })
    .optional(),
  email: z.email({ pattern: z.regexes.unicodeEmail, error: 'expected one email address' }).optional(),
};

export const location: Format<Location> = z.strictObject({
  id,
  name: text,
  country: knownCountry,
  city: byLanguage(text),
  address: optionalList(text),
  ...reachable,
  services: optionalList(z.enum(LOCATION_SERVICES)),
  serves: optionalList(knownCountry),
  contacts: optionalList(z.strictObject({ name: text, role: usually(byLanguage(text), {}), ...reachable })),
});
