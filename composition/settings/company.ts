import { z } from 'zod';
import { isTimeZone } from '~/domain/shared/local-time';
import { brandFile, group, language, listOf, localeTag, section, text, webAddress, wholeNumber } from './section';

// Without quotes, YAML takes a colour for a comment.
const colour = z.string({ error: 'expected a colour such as "#c8371a", in quotes' }).regex(/^#[\da-f]{6}$/i);

const timeZone = text.refine(isTimeZone, { error: 'expected a time zone such as Europe/Rome' });

export const companySettings = section({
  name: text.default('Millwright'),
  /** What the customer area is called in texts. */
  portalName: text.default('Customer portal'),
  address: listOf(text).default([]),
  phone: text.optional(),
  email: z.email().optional(),
  profiles: listOf(webAddress).default([]),
  timeZone: timeZone.default('UTC'),
  numberLocales: z.partialRecord(language, localeTag).default({}),
  titleSeparator: text.default('|'),
  brand: group({
    logo: z
      .strictObject({ file: brandFile, onDark: brandFile.optional(), width: wholeNumber(1), height: wholeNumber(1) })
      .optional(),
    icon: brandFile.optional(),
    colours: group({ accent: colour.optional(), ink: colour.optional() }),
    fonts: group({ text: brandFile.optional(), headings: brandFile.optional() }),
  }),
});
