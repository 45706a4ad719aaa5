import { comparablePath, readWrittenAddress } from './path';

// An old address may have a query, as in `/index.php?id=12`. It is stored after the path, in one spelling.

/** With more, a request is looked up under its whole query and under the combinations of the first few. */
const MOST_COMBINED = 4;
const TRACKING = /^(?:utm_\w+|gclid|fbclid|msclkid)=/;

/** Each as `name=value`, in one spelling and order. */
export function parametersOf(search: string): string[] {
  const lowered = Array.from(new URLSearchParams(search), (pair) => pair.map((part) => part.normalize().toLowerCase()));
  return [...new Set(lowered.map((pair) => new URLSearchParams([pair]).toString()))].toSorted();
}

export function withParameterList(path: string, parameters: readonly string[]): string {
  return parameters.length === 0 ? path : `${path}?${parameters.join('&')}`;
}

/** The spelling under which a redirect from this address is stored. */
export function comparableAddress(written: string): string {
  const { segments, suffix } = readWrittenAddress(written);
  return withParameterList(comparablePath(segments), parametersOf(suffix.replace(/#.*/s, '')));
}

/** Parts a stored address. A path may hold a question mark too, but then none that a parameter follows. */
export function partsOfAddress(stored: string): { readonly path: string; readonly query: string } {
  const [, path = stored, query = ''] = /^(.*)(\?[^?=]*=[^?]*)$/s.exec(stored) ?? [];
  return { path, query };
}

/** The queries under which a request may be stored, the most particular first: visitors bring parameters of their own. */
export function queriesFor(search: string): string[][] {
  const all = parametersOf(search);
  const own = all.filter((parameter) => !TRACKING.test(parameter));
  const combinations = own
    .slice(0, MOST_COMBINED)
    .reduce<string[][]>((found, parameter) => [...found, ...found.map((some) => [...some, parameter])], [[]]);
  return [all, own, ...combinations.toSorted((a, b) => b.length - a.length)].filter((some) => some.length > 0);
}

/** What is left of a request's query once a redirect has used these. */
export function withoutParameters(search: string, used: readonly string[]): string {
  const pairs = search.replace(/^\?/, '').split('&');
  return used.length === 0 ? search : pairs.filter((pair) => !used.includes(parametersOf(pair)[0] ?? '')).join('&');
}
