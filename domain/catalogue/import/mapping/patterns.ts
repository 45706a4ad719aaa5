import { narrowed } from '~/domain/transfer/spreadsheets/numbers';

// A mapping names columns by patterns. `*` stands for anything, and `{word}` for anything that is to be used again.

export type Captures = Readonly<Record<string, string>>;

export interface Match {
  readonly heading: string;
  readonly captures: Captures;
}

const PLACEHOLDER = /\{(\w+)\}/g;
/** No heading is this long, and a pattern's work grows steeply with the length. */
const LONGEST_HEADING = 200;
const SHAPES: Readonly<Record<string, string>> = {
  n: String.raw`\d+`,
  language: '[a-z]{2,3}(?:[_-][a-z]{2}(?![a-z]))?',
};

export function placeholdersIn(pattern: string): string[] {
  return Array.from(pattern.matchAll(PLACEHOLDER), ([, name = '']) => name);
}

export function fillIn(pattern: string, captures: Captures): string {
  return pattern.replaceAll(PLACEHOLDER, (whole, name: string) => captures[name] ?? whole);
}

const plain = (text: string): string => narrowed(text).replaceAll(/\s+/g, ' ');

function expressionOf(pattern: string): RegExp {
  const parts = plain(pattern)
    .split(/(\*|\{\w+\})/)
    .map((part, at) => {
      if (at % 2 === 0) return part.replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`);
      return part === '*' ? '.*' : `(${SHAPES[part.slice(1, -1)] ?? '.+?'})`;
    });
  return new RegExp(`^${parts.join('')}$`, 'iu');
}

/** In the order of the patterns, then of the headings. Case, letter width and the kind of space do not count. */
export function matchesOf(patterns: readonly string[], headings: readonly string[]): Match[] {
  return patterns.flatMap((pattern) => {
    const [expression, names] = [expressionOf(pattern), placeholdersIn(pattern)];
    return headings.flatMap((heading) => {
      const found = heading.length > LONGEST_HEADING ? null : expression.exec(plain(heading));
      return found
        ? [{ heading, captures: Object.fromEntries(names.map((name, at) => [name, found[at + 1] ?? ''])) }]
        : [];
    });
  });
}

export function headingsOf(patterns: readonly string[] | undefined, headings: readonly string[]): string[] {
  return matchesOf(patterns ?? [], headings).map(({ heading }) => heading);
}

/** `max_speed` gives "Max speed". */
export function wordsOfCode(code: string): string {
  const words = code.replaceAll('_', ' ').trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
