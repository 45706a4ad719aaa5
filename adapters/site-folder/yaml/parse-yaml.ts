import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, Scalar, visit, type Document } from 'yaml';
import { messageOf } from '~/domain/shared/faults';
import type { Reading } from '../files/reading';
import { keepHashesInText } from './hashes-in-text';

export interface YamlSource {
  readonly file: string;
  readonly value: unknown;
  /** The line of a value, or of the nearest one above it that is written. */
  lineOf(path: readonly PropertyKey[]): number;
}

export interface YamlText {
  readonly file: string;
  readonly text: string;
  /** For YAML inside a Markdown file. */
  readonly linesBefore?: number;
}

/** It comes with pasted text and cannot be seen. Only a key at the margin is sure not to be prose. */
const FALSE_SPACE_AFTER_KEY = /(?<=^|\n)(?:- )?\w+:[\u00a0\u3000]/;

const QUOTE_HINT = 'a text that holds ": " or starts with a sign needs quotes, and a nested key needs its indentation';
const TAB_HINT = 'indent with spaces, not with a tab';
const HINTS: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: QUOTE_HINT,
  TAG_RESOLVE_FAILED: QUOTE_HINT,
  BAD_SCALAR_START: QUOTE_HINT,
};

/** The failsafe schema reads every value as the text that was written, so `NO` and `1.50` survive. */
export function parseYaml(
  { file, text, linesBefore = 0 }: YamlText,
  reading: Pick<Reading, 'report'>,
): YamlSource | undefined {
  const pasted = text.search(FALSE_SPACE_AFTER_KEY);
  if (pasted >= 0) {
    const cause = 'a no-break or full-width space follows the key; type an ordinary space';
    return reading.report({ file, line: linesBefore + text.slice(0, pasted).split('\n').length, cause });
  }

  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => linesBefore + Math.max(lineCounter.linePos(offset).line, 1);
  try {
    const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false, stringKeys: true });
    // One slip sets off a train of errors, of which only the first is worth reading.
    const [error] = [...document.errors, ...document.warnings];
    if (error) {
      // The parser may take such a line for more of the value above it, and then blames something else.
      const hasTab = /^ *\t/.test(text.split('\n')[lineCounter.linePos(error.pos[0]).line - 1] ?? '');
      const cause = [`invalid YAML: ${error.message}`, hasTab ? TAB_HINT : HINTS[error.code]]
        .filter(Boolean)
        .join('; ');
      return reading.report({ file, line: lineAt(error.pos[0]), cause });
    }
    const doubts = keepHashesInText(document, text);
    for (const { offset, cause } of doubts) reading.report({ file, line: lineAt(offset), cause });
    if (doubts.length > 0) return undefined;
    return { file, value: valueOf(document), lineOf: (path) => lineAt(offsetOf(document.contents, path)) };
  } catch (error) {
    return reading.report({ file, line: linesBefore + 1, cause: `invalid YAML: ${messageOf(error)}` });
  }
}

/** A key with nothing after it counts as absent. */
function valueOf(document: Document): unknown {
  visit(document, { Pair: (_key, { value }) => (isScalar(value) && isBlank(value) ? visit.REMOVE : undefined) });
  const value: unknown = isScalar(document.contents) && isBlank(document.contents) ? undefined : document.toJS();
  // An alias may point at a map that holds it, which no later step could walk to its end.
  return value === undefined || value === null ? undefined : JSON.parse(JSON.stringify(value));
}

function isBlank({ type, source }: Scalar): boolean {
  return type === Scalar.PLAIN && source === '';
}

function offsetOf(node: unknown, [step, ...rest]: readonly PropertyKey[], fallback = 0): number {
  const own = (isNode(node) ? node.range?.[0] : undefined) ?? fallback;
  if (isSeq(node) && typeof step === 'number') return offsetOf(node.items[step], rest, own);
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
  if (!pair) return own;
  return rest.length === 0 ? offsetOf(pair.key, [], own) : offsetOf(pair.value, rest, own);
}
