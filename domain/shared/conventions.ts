import { isolated } from './bidi';
import type { Timestamp } from './clock';
import { directionOf, isLanguage, type Direction } from './language';

/**
 * How a locale writes numbers and dates, as plain data. The server works it out and the browser reuses it,
 * so both write the same text whatever their ICU version or time zone.
 */
export interface Conventions {
  readonly decimal: string;
  readonly group: string;
  /** With `{day}`, `{month}` and `{year}`. */
  readonly datePattern: string;
  readonly months: readonly string[];
  readonly timeZone: string;
  readonly direction: Direction;
}

/** In the Gregorian calendar and the digits 0 to 9, as on a machine's plate. A locale that `Intl` lacks writes as English does. */
export function conventionsOf(dateLocale: string, numberLocale: string, timeZone: string): Conventions {
  const [language] = dateLocale.split('-');
  const numberParts = new Intl.NumberFormat([numberLocale, 'en'], { numberingSystem: 'latn' }).formatToParts(
    1_234_567.8,
  );
  const symbol = (type: string): string => numberParts.find((part) => part.type === type)?.value ?? '';
  const longDate = new Intl.DateTimeFormat([dateLocale, 'en-GB'], {
    dateStyle: 'long',
    timeZone: 'UTC',
    calendar: 'gregory',
    numberingSystem: 'latn',
  });
  const partsIn = (month: number): Intl.DateTimeFormatPart[] => longDate.formatToParts(Date.UTC(2000, month, 15));
  return {
    decimal: symbol('decimal'),
    group: symbol('group'),
    datePattern: partsIn(0)
      .map(({ type, value }) => (['day', 'month', 'year'].includes(type) ? `{${type}}` : value))
      .join(''),
    months: Array.from({ length: 12 }, (_, month) => partsIn(month).find(({ type }) => type === 'month')?.value ?? ''),
    timeZone,
    direction: isLanguage(language) ? directionOf(language) : 'ltr',
  };
}

export function formatNumber(value: number, { decimal, group }: Conventions, mostDecimals = 3): string {
  const rounded = Number(value.toFixed(mostDecimals));
  // Below a millionth, a number writes itself with an exponent.
  const plain =
    Math.abs(rounded) < 1e-6 ? rounded.toFixed(mostDecimals).replace(/\.0*$|(?<=\.\d*[1-9])0+$/, '') : String(rounded);
  const [whole = '', fraction] = plain.split('.');
  const grouped = whole.replaceAll(/\B(?=(?:\d{3})+$)/g, group);
  return fraction === undefined ? grouped : grouped + decimal + fraction;
}

const wallClocks = new Map<string, Intl.DateTimeFormat>();

export interface WallTime {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
}

/** A bare date, `2026-03-14`, is the same day in every time zone. */
export function wallTime(instant: Timestamp, timeZone: string): WallTime {
  if (!instant.includes('T')) {
    const date = new Date(instant);
    return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate(), hour: 0, minute: 0 };
  }
  const clock =
    wallClocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    });
  wallClocks.set(timeZone, clock);
  const parts = clock.formatToParts(Date.parse(instant));
  const part = (type: string): number => Number(parts.find((candidate) => candidate.type === type)?.value);
  return { year: part('year'), month: part('month'), day: part('day'), hour: part('hour'), minute: part('minute') };
}

/** As a bare date, which a browser can write without the cost of loading its time zone data. */
export function dayOf(instant: Timestamp, timeZone: string): string {
  const { year, month, day } = wallTime(instant, timeZone);
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

export function formatDate(instant: Timestamp, { datePattern, months, timeZone }: Conventions): string {
  const { year, month, day } = wallTime(instant, timeZone);
  return datePattern
    .replace('{day}', String(day))
    .replace('{month}', months[month - 1] ?? '')
    .replace('{year}', String(year));
}

export function formatDateTime(instant: Timestamp, conventions: Conventions): string {
  const { hour, minute } = wallTime(instant, conventions.timeZone);
  const time = [hour, minute].map((part) => String(part).padStart(2, '0')).join(':');
  // Japanese and Chinese put no comma after a date.
  return formatDate(instant, conventions) + (conventions.datePattern.endsWith('日') ? ' ' : ', ') + time;
}

const SIZE_UNITS = ['B', 'KB', 'MB', 'GB'];

export function formatFileSize(bytes: number, conventions: Conventions): string {
  const power = Math.min(SIZE_UNITS.length - 1, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  const size = `${formatNumber(bytes / 1024 ** power, conventions, power < 2 ? 0 : 1)} ${SIZE_UNITS[power]}`;
  return conventions.direction === 'rtl' ? isolated(size, 'ltr') : size;
}
