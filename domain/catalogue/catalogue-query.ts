import type { MeasurementSystem } from '~/domain/sites/country';
import type { Locale } from '~/domain/sites/locale';

/** The query parameters of the catalogue's addresses. Visitors keep and share them, so they never change. */
export const PARAMETERS = {
  units: 'units',
  variant: 'variant',
  page: 'page',
  compared: 'p',
  differencesOnly: 'differences',
} as const;

/** The country's system, unless the address asks for another. */
export function measurementSystemOf(
  query: URLSearchParams,
  locale: Pick<Locale, 'measurementSystem'>,
): MeasurementSystem {
  const asked = query.get(PARAMETERS.units)?.toLowerCase();
  if (asked === 'metric') return 'Metric';
  return asked === 'imperial' ? 'Imperial' : locale.measurementSystem;
}

/** What `units` must say for the locale to show the system; nothing if it does so anyway. */
export function unitsParameter(
  system: MeasurementSystem,
  locale: Pick<Locale, 'measurementSystem'>,
): string | undefined {
  return system === locale.measurementSystem ? undefined : system.toLowerCase();
}

/** Sets parameters on an address without a fragment, and removes those given no value. */
export function withParameters(address: string, changes: Readonly<Record<string, string | undefined>>): string {
  const [path = '', ...search] = address.split('?');
  const query = new URLSearchParams(search.join('?'));
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(name);
    else query.set(name, value);
  }
  return query.size === 0 ? path : `${path}?${query.toString()}`;
}
