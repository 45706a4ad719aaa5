export interface Clock {
  now(): Date;
}

/** An instant as ISO 8601 in UTC, which sorts as text and survives any store or wire. */
export type Timestamp = string;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function timestamp(clock: Clock, offsetMs = 0): Timestamp {
  return new Date(clock.now().getTime() + offsetMs).toISOString();
}
