import type { Direction } from './language';

const ISOLATES = { ltr: '\u2066', rtl: '\u2067', auto: '\u2068' };

/** Keeps a text in its own order amid text of the other direction, where markup cannot: "5 MB" would read "MB 5". */
export function isolated(text: string, direction: Direction | 'auto'): string {
  return `${ISOLATES[direction]}${text}\u2069`;
}
