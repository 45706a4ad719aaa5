import { Temporal } from 'temporal-polyfill';
import { DAY } from '~/domain/shared/clock';

/** From and until, in minutes after midnight. */
export type Span = readonly [number, number];

/** When a team works. Where there is none, every hour counts. */
export interface Calendar {
  readonly timeZone: string;
  /** Monday first. Each day's spans are in order, and at least one day has some. */
  readonly week: readonly (readonly Span[])[];
  /** `2027-03-26`, or `12-25` for every year. */
  readonly holidays: readonly string[];
}

type Period = readonly [start: number, end: number];

const knownDays = new WeakMap<Calendar, Map<number, Period[]>>();

function periodsOn({ timeZone, week, holidays }: Calendar, day: number): Period[] {
  const text = new Date(day * DAY).toISOString().slice(0, 10);
  if (holidays.some((holiday) => text.endsWith(holiday))) return [];
  const midnight = Temporal.PlainDateTime.from(text);
  // Added on the wall clock, so that 08:00 is 08:00 on the day that summer time begins.
  const instantAt = (minutes: number): number => midnight.add({ minutes }).toZonedDateTime(timeZone).epochMilliseconds;
  return (week[midnight.dayOfWeek - 1] ?? []).map(([from, until]) => [instantAt(from), instantAt(until)]);
}

/** Without end. */
function* workFrom(calendar: Calendar, from: number): Generator<Period, never> {
  const known = knownDays.get(calendar) ?? new Map<number, Period[]>();
  knownDays.set(calendar, known);
  // West of Greenwich, the day before may still be running.
  for (let day = Math.floor(from / DAY) - 1; ; day++) {
    const periods = known.get(day) ?? periodsOn(calendar, day);
    known.set(day, periods);
    for (const [start, end] of periods) if (end > from) yield [Math.max(start, from), end];
  }
}

/** All in milliseconds. What runs out at closing time is due then, and not on the next morning. */
export function afterWorking(calendar: Calendar | undefined, from: number, duration: number): number {
  if (!calendar || duration <= 0) return from + Math.max(0, duration);
  const periods = workFrom(calendar, from);
  for (let left = duration; ;) {
    const [start, end] = periods.next().value;
    if (end - start >= left) return start + left;
    left -= end - start;
  }
}

export function workingBetween(calendar: Calendar | undefined, from: number, until: number): number {
  if (!calendar) return Math.max(0, until - from);
  let worked = 0;
  for (const [start, end] of workFrom(calendar, from)) {
    if (start >= until) break;
    worked += Math.min(end, until) - start;
  }
  return worked;
}
