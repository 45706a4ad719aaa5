import fc from 'fast-check';
import { expect, it } from 'vitest';
import { afterWorking, workingBetween, type Calendar } from '~/domain/desk/calendar';
import { readSpans } from '~/domain/desk/rules/opening-hours';
import { HOUR, MINUTE } from '~/domain/shared/clock';

const weekOf = (workday: string, weekend = '') =>
  [0, 1, 2, 3, 4, 5, 6].map((day) => readSpans(day < 5 ? workday : weekend)!);
const OFFICE: Calendar = { timeZone: 'Europe/Zurich', week: weekOf('8-12, 13-17'), holidays: ['12-25', '2027-03-29'] };
const ALWAYS: Calendar = { timeZone: 'Europe/Zurich', week: weekOf('0-24', '0-24'), holidays: [] };

it.each([
  ['within a morning', '2026-03-02T09:00+01:00', 2, '2026-03-02T11:00+01:00'],
  ['over lunch', '2026-03-02T11:00+01:00', 2, '2026-03-02T14:00+01:00'],
  ['at closing time', '2026-03-02T15:00+01:00', 2, '2026-03-02T17:00+01:00'],
  ['from a Friday evening', '2026-03-06T19:00+01:00', 2, '2026-03-09T10:00+01:00'],
  ['into summer time', '2026-03-27T16:00+01:00', 2, '2026-03-30T09:00+02:00'],
  ['out of summer time', '2026-10-23T16:00+02:00', 2, '2026-10-26T09:00+01:00'],
  ['over a holiday of one year', '2027-03-26T16:00+01:00', 2, '2027-03-30T09:00+02:00'],
  ['over a yearly holiday', '2026-12-24T16:00+01:00', 2, '2026-12-28T09:00+01:00'],
])('working hours end right %s', (_name, from, hours, due) => {
  expect(new Date(afterWorking(OFFICE, Date.parse(from), hours * HOUR))).toEqual(new Date(due));
});

it.each([
  ['2026-03-29T00:00+01:00', '2026-03-30T00:00+02:00', 23],
  ['2026-10-25T00:00+02:00', '2026-10-26T00:00+01:00', 25],
])('a whole day from %s has the hours that it really has', (from, until, hours) => {
  expect(workingBetween(ALWAYS, Date.parse(from), Date.parse(until))).toBe(hours * HOUR);
});

it('counts the hours that the wall clock shows, and finds their end again', () => {
  const zones = ['Europe/Zurich', 'America/Los_Angeles', 'Australia/Lord_Howe', 'Pacific/Kiritimati', 'Asia/Kolkata'];
  const [start, step] = [Date.parse('2026-03-01T00:00Z'), 30 * MINUTE];
  const steps = (max: number) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(fc.constantFrom(...zones), steps(2000), steps(200), (timeZone, offset, length) => {
      const calendar = { timeZone, week: weekOf('8-12, 13-17'), holidays: [] };
      const wall = new Intl.DateTimeFormat('en', { timeZone, weekday: 'short', hour: 'numeric', hourCycle: 'h23' });
      const from = start + offset * step;
      const open = Array.from({ length }, (_, index) => from + index * step).filter((at) =>
        /^(?!Sat|Sun)\D+(?:0[89]|1[013-6])$/.test(wall.format(at)),
      );
      expect(workingBetween(calendar, from, from + length * step)).toBe(open.length * step);
      expect(afterWorking(calendar, from, open.length * step)).toBe((open.at(-1) ?? from - step) + step);
    }),
    { numRuns: 60 },
  );
});

it.each(['17-8', '8-12, 11-15', '8-25', 'mornings', '8:60-9'])('"%s" are no opening hours', (typed) => {
  expect(readSpans(typed)).toBeUndefined();
});
