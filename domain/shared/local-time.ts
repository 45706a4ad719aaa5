import { Temporal } from 'temporal-polyfill';
import type { Timestamp } from './clock';
import { fail, ok, type Result } from './result';

export type TimeFault = 'time-invalid' | 'time-skipped';

const LOCAL_TIME = /^[2-9]\d{3}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?$/;

const timestampOf = ({ epochMilliseconds }: Temporal.ZonedDateTime): Timestamp =>
  new Date(epochMilliseconds).toISOString();

/** Reads `2027-03-14T07:00` on a time zone's clocks. An hour that they show twice means its first time. */
export function instantOf(localTime: string, timeZone: string): Result<Timestamp, TimeFault> {
  const written = plainTimeOf(localTime);
  if (!written) return fail('time-invalid');
  const zoned = written.toZonedDateTime(timeZone, { disambiguation: 'earlier' });
  return zoned.toPlainDateTime().equals(written) ? ok(timestampOf(zoned)) : fail('time-skipped');
}

/** Of a day such as `2027-03-14`. */
export function startOfDay(day: string, timeZone: string): Timestamp {
  return timestampOf(Temporal.PlainDate.from(day).toZonedDateTime(timeZone));
}

function plainTimeOf(localTime: string): Temporal.PlainDateTime | undefined {
  try {
    return LOCAL_TIME.test(localTime) ? Temporal.PlainDateTime.from(localTime) : undefined;
  } catch {
    return undefined;
  }
}

/** As in `2027-03-14T07:00`. */
export function localTimeOf(instant: Timestamp, timeZone: string): string {
  return Temporal.Instant.from(instant)
    .toZonedDateTimeISO(timeZone)
    .toPlainDateTime()
    .toString({ smallestUnit: 'minute' });
}

/** `Intl.supportedValuesOf` would not do: it lists Asia/Calcutta and Europe/Kiev, and not their present names. */
export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** Node 20 has the getter, and later versions the method. */
type ZonedLocale = Intl.Locale & { readonly timeZones?: string[]; getTimeZones?(): string[] | undefined };

/** Nothing for a country whose clocks differ from place to place. */
export function loneTimeZoneOf(country: string): string | undefined {
  if (!/^[A-Z]{2}$/.test(country)) return undefined;
  const locale: ZonedLocale = new Intl.Locale(`und-${country}`);
  const zones = locale.getTimeZones?.() ?? locale.timeZones ?? [];
  const offsets = new Set(zones.map((zone) => Temporal.Now.zonedDateTimeISO(zone).offset));
  return offsets.size === 1 ? zones[0] : undefined;
}
