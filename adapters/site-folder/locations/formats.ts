import { z } from 'zod';
import { LOCATION_SERVICES, type Location } from '~/domain/locations/location';
import type { Language } from '~/domain/shared/language';
import { WORLD_COUNTRY_CODES } from '~/domain/sites/world-countries';
import { byLanguage } from '../format/by-language';
import { optionalList, usually, type Format } from '../format/codecs';
import { country, id, text } from '../format/values';

const knownCountry = country.refine((code) => WORLD_COUNTRY_CODES.includes(code), {
  error: ({ input }) => `${String(input)} is not a country's code in ISO 3166-1`,
});

const reachable = {
  phone: text
    .regex(/^\+\d[\d\s()./\p{Pd}]{4,30}$/u, { error: 'expected a number with its country code, as +41 41 555 01 00' })
    .optional(),
  email: z.email({ pattern: z.regexes.unicodeEmail, error: 'expected one email address' }).optional(),
};

export const locationFormat = (fallbackLanguage: Language): Format<Location> =>
  z.strictObject({
    id,
    name: text,
    country: knownCountry,
    city: byLanguage(text, fallbackLanguage),
    address: optionalList(text),
    ...reachable,
    services: optionalList(z.enum(LOCATION_SERVICES)),
    serves: optionalList(knownCountry),
    contacts: optionalList(
      z.strictObject({ name: text, role: usually(byLanguage(text, fallbackLanguage), {}), ...reachable }),
    ),
  });
