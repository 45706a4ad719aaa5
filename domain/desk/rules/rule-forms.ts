import { z } from 'zod';
import { languageCode } from '~/domain/shared/language-schema';
import { isTimeZone } from '~/domain/shared/local-time';
import { textKey } from '~/domain/shared/texts';
import { tidyLine, tidyParagraphs } from '~/domain/shared/typed-text';
import { TICKET_TYPES } from '~/domain/tickets/ticket';
import { readSpans, WEEKDAYS } from './opening-hours';
import { byPriority, PLACEHOLDERS, type Team } from './rules';

const LONGEST_NAME = 100;
const LONGEST_TEXT = 10_000;
const MOST_HOLIDAYS = 200;
const MOST_HOURS = 2000;
const MOST_DAYS = 365;

const typed = z
  .string()
  .max(LONGEST_TEXT, { error: textKey('form.tooLong') })
  .default('');
const name = typed
  .transform(tidyLine)
  .refine((text) => text !== '', { error: textKey('staff.desk.errors.name') })
  .refine(({ length }) => length <= LONGEST_NAME, { error: textKey('form.tooLong') });
const listOf = (separator: RegExp) =>
  typed.transform((text) => [...new Set(text.split(separator).map(tidyLine))].filter(Boolean));
const ticked = <Value extends z.ZodType>(value: Value) => z.preprocess((given) => [given ?? []].flat(), z.array(value));

/** A comma may stand for the point. Three digits after either could as well be thousands, and are refused. */
const number = (error: string, pattern: RegExp, most: number) =>
  typed
    .transform((text) => text.trim().replace(',', '.'))
    .refine((text) => text === '' || (pattern.test(text) && Number(text) > 0 && Number(text) <= most), { error })
    .transform((text) => (text === '' ? undefined : Number(text)));

const HOURS_EXPECTED = textKey('staff.desk.errors.hours');
const optionalHours = number(HOURS_EXPECTED, /^\d+(?:\.\d\d?)?$/, MOST_HOURS);
const hours = optionalHours.pipe(z.number({ error: HOURS_EXPECTED }));
const days = number(textKey('staff.desk.errors.days'), /^\d+$/, MOST_DAYS);

export const targetsForm = z.object(
  byPriority(() => z.object({ firstReply: hours, nextReply: hours, solution: optionalHours }).prefault({})),
);

const countryNames = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
/** "UK" has a name too, but organizations are in GB. */
const isCountry = (code: string): boolean =>
  /^[A-Z]{2}$/.test(code) && countryNames.of(code) !== undefined && new Intl.Locale(`und-${code}`).region === code;

const isHoliday = (day: string): boolean => z.iso.date().safeParse(day.length === 5 ? `2028-${day}` : day).success;

const dayHours = typed.transform(readSpans).transform((spans, { addIssue }) => {
  if (!spans) addIssue({ code: 'custom', message: textKey('staff.desk.errors.spans') });
  return spans ?? [];
});

export const teamForm = z
  .object({
    name,
    leadId: typed,
    memberIds: ticked(z.string()),
    countries: listOf(/[\s,;]/)
      .transform((codes) => codes.map((code) => code.toUpperCase()))
      .refine((codes) => codes.every(isCountry), { error: textKey('staff.desk.errors.countries') }),
    models: listOf(/[\n,;]/),
    types: ticked(z.enum(TICKET_TYPES)),
    timeZone: typed.refine(isTimeZone, { error: textKey('staff.desk.errors.timeZone') }),
    week: z.record(z.enum(WEEKDAYS), dayHours).prefault({} as Record<(typeof WEEKDAYS)[number], string>),
    holidays: listOf(/[\s,;]/).refine((all) => all.length <= MOST_HOLIDAYS && all.every(isHoliday), {
      error: textKey('staff.desk.errors.holidays'),
    }),
  })
  .transform(({ timeZone, week: hoursByDay, holidays, leadId, ...team }, { addIssue }): Omit<Team, 'id'> => {
    const week = WEEKDAYS.map((day) => hoursByDay[day]);
    const hasHours = week.some(({ length }) => length > 0);
    if (!hasHours && holidays.length > 0)
      addIssue({ code: 'custom', path: ['holidays'], message: textKey('staff.desk.errors.holidaysAlone') });
    return { ...team, leadId: leadId || undefined, calendar: hasHours ? { timeZone, week, holidays } : undefined };
  });

export const contractForm = targetsForm.extend({
  name,
  organizations: listOf(/\n/),
  isRoundTheClock: typed.transform(Boolean),
});

const usesKnownPlaceholders = (text: string): boolean =>
  [...text.matchAll(/\{+[^{}\s]*\}+/g)].every(([written]) => PLACEHOLDERS.some((known) => written === `{${known}}`));

export const savedReplyForm = z.object({
  name,
  language: languageCode,
  text: typed
    .transform(tidyParagraphs)
    .refine((text) => text !== '', { error: textKey('tickets.errors.comment') })
    .refine(usesKnownPlaceholders, { error: textKey('staff.desk.errors.placeholder') }),
});

export const waitingForm = z
  .object({ remindAfterDays: days, closeAfterDays: days })
  .refine(({ remindAfterDays, closeAfterDays }) => remindAfterDays !== undefined || closeAfterDays === undefined, {
    path: ['remindAfterDays'],
    error: textKey('staff.desk.errors.remindFirst'),
  });
