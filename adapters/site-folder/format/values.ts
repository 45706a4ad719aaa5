import { z } from 'zod';
import { exactTime, WHOLE_DAY } from '~/domain/content/pages/embargo';
import { ID_SHAPE, isSlug, THEMES } from '~/domain/content/pages/page';
import type { Timestamp } from '~/domain/shared/clock';
import { languageCode } from '~/domain/shared/language-schema';
import { formatOf, optionalList, usually } from './codecs';

export const text = z.string();
export const optionalText = text.optional();
export const language = languageCode;
export const theme = usually(z.enum(THEMES), 'Default');
export const yesOrNo = z.stringbool({ truthy: ['true', 'yes'], falsy: ['false', 'no'] });
export const flag = usually(yesOrNo, false);

export const wholeNumber = formatOf(text.regex(/^\d{1,6}$/, { error: 'expected a whole number' }), {
  decode: Number,
  encode: (value: number) => String(value),
});

export const ID_EXPECTED = 'expected an id of letters, digits, "-" and "_"';
export const id = text.regex(ID_SHAPE, { error: ID_EXPECTED });

export const slug = text.refine(isSlug, {
  error: 'expected one part of an address, without spaces or any of / \\ ? # %',
});

export const country = formatOf(
  text.regex(/^[a-z]{2}$/i, { error: 'expected a two-letter country code, such as CH' }),
  {
    decode: (code) => code.toUpperCase(),
    encode: (code) => code,
  },
);
export const countries = optionalList(country);

const WRITTEN_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:\d\d))?$/;

export const date = formatOf<string, Timestamp>(text, {
  decode(written, refuse) {
    const [, day = '', time, zone] = WRITTEN_DATE.exec(written) ?? [];
    const instant = new Date(time === undefined ? day + WHOLE_DAY : `${day}T${time}${zone}`);
    return z.iso.date().safeParse(day).success && !Number.isNaN(instant.getTime())
      ? time === undefined
        ? day + WHOLE_DAY
        : exactTime(instant)
      : refuse(`expected a date as 2026-03-14, or with a time and zone as 2026-03-14T07:00+01:00, not "${written}"`);
  },
  encode: (instant) => instant.replace(WHOLE_DAY, ''),
});
