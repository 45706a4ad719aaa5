import { createContext, use } from 'react';
import type { Timestamp } from '~/domain/shared/clock';
import {
  formatDate,
  formatDateTime,
  formatFileSize,
  formatNumber,
  type Conventions,
} from '~/domain/shared/conventions';
import { utcOffsetAt } from '~/domain/shared/utc-offset';

export const ConventionsContext = createContext<Conventions | undefined>(undefined);

export interface Format {
  number(value: number, mostDecimals?: number): string;
  date(instant: Timestamp): string;
  /** In the company's time zone unless given another. It names the zone. */
  dateTime(instant: Timestamp, timeZone?: string): string;
  fileSize(bytes: number): string;
}

export function useFormat(): Format {
  const conventions = use(ConventionsContext);
  if (!conventions) throw new Error('useFormat needs a ConventionsContext above it.');
  return {
    number: (value, mostDecimals) => formatNumber(value, conventions, mostDecimals),
    date: (instant) => formatDate(instant, conventions),
    dateTime: (instant, timeZone = conventions.timeZone) =>
      `${formatDateTime(instant, { ...conventions, timeZone })}\u00A0${utcOffsetAt(instant, timeZone)}`,
    fileSize: (bytes) => formatFileSize(bytes, conventions),
  };
}
