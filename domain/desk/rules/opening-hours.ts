import type { Span } from '../calendar';

const SPAN = /^(\d\d?)(?:[:.]([0-5]\d))?\s*[-–—]\s*(\d\d?)(?:[:.]([0-5]\d))?$/;
const END_OF_DAY = 24 * 60;

/** Reads `8:00-12:00, 13-17`. Nothing if a span is none, runs backwards or overlaps the one before. */
export function readSpans(typed: string): Span[] | undefined {
  const spans: Span[] = [];
  for (const part of typed.split(/[,;]/).filter((one) => one.trim() !== '')) {
    const [, fromHour, fromMinute = 0, untilHour, untilMinute = 0] = SPAN.exec(part.trim()) ?? [];
    const from = Number(fromHour) * 60 + Number(fromMinute);
    const until = Number(untilHour) * 60 + Number(untilMinute);
    if (!(from >= (spans.at(-1)?.[1] ?? 0) && from < until && until <= END_OF_DAY)) return undefined;
    spans.push([from, until]);
  }
  return spans;
}

export function spansAsText(spans: readonly Span[]): string {
  const time = (minutes: number): string =>
    [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
  return spans.map((span) => span.map(time).join('–')).join(', ');
}

export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;
