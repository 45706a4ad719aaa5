import { fail, ok, type Result } from '~/domain/shared/result';
import { isAmbiguousNumber, narrowed, numberText, parseNumber, type DecimalMark } from '~/domain/spreadsheets/numbers';

const NOT_APPLICABLE = /^(?:[-–—]|n\/a)$/i;
const FIGURE = String.raw`(?:\d{1,3}(?:[\s'’]\d{3})+(?!\d)(?:[.,]\d+)?|[.,]?\d+(?:[.,]\d+)*)(?:e[+-]?\d+)?`;
const FIGURES = new RegExp(FIGURE, 'gi');
/** What may stand around and between figures, each of which is a `#` here. */
const SHAPE = /^(?:[<>≤≥±~]\s*)?[-+−]?#(?:\s*(?:[-–—…~×x*/±]|to|bis)\s*[-+−]?#)*$/i;
const RANGE = /^([-+−]?#)\s*(?:[-–—…~]|to|bis)\s*([-+−]?#)$/i;
/** Without a unit, only a decimal or a range of them is surely a measure: 00123, 1.2.3 and 12-345 are codes. */
const DECIMALS = /^-?(?:0|[1-9]\d*)(?:[.,]\d+)?(?:\s*–\s*-?(?:0|[1-9]\d*)(?:[.,]\d+)?)?$/;

export interface ValueRules {
  readonly unit?: string;
  readonly decimalMark?: DecimalMark;
  /** Words that a term row declares may stand in a column with a unit. */
  readonly isTerm: (text: string) => boolean;
}

/** The value as the catalogue keeps it: `0.35`, `0.35–6`, `600 × 400` or words. Empty where none applies. */
export function readValue(text: string, { unit, decimalMark, isTerm }: ValueRules): Result<string, string> {
  if (NOT_APPLICABLE.test(text)) return ok('');
  const narrow = narrowed(text);
  if (unit === undefined && /^\d+$/.test(narrow)) return ok(narrow);
  if (unit === undefined && !DECIMALS.test(narrow)) return ok(text);

  const measure = (unit ? withoutUnit(narrow, unit) : narrow).replace(/\.{2,3}/, '–');
  const shape = measure.replaceAll(FIGURES, '#');
  if (measure.includes('#') || !SHAPE.test(shape)) {
    return isTerm(text)
      ? ok(text)
      : fail(`"${text}" is not a number or a range in ${unit}; to allow these words here, add a term row for them`);
  }
  const figures: string[] = [];
  for (const written of measure.match(FIGURES) ?? []) {
    const figure = parseNumber(written, decimalMark);
    if (!figure.ok) return fail(figure.error + (isAmbiguousNumber(written) ? ', or import with --decimal-mark' : ''));
    figures.push(figureText(written, figure.value, unit));
  }
  return ok(tidy(shape).replaceAll('#', () => figures.shift() ?? ''));
}

function figureText(written: string, value: number, unit: string | undefined): string {
  // Wire gauges below 0 are written 00, 000 and 0000.
  if (/^0+$/.test(written)) return written;
  // Without a unit, trailing zeros may count: version 2.10 is not 2.1.
  const withPoint = written.replace(',', '.');
  if (unit !== undefined || Number(withPoint) !== value) return numberText(value);
  return withPoint.endsWith('0') && isAmbiguousNumber(withPoint.slice(0, -1)) ? withPoint.slice(0, -1) : withPoint;
}

/** Only once beside each figure, so that `500 mm` does not pass for metres. */
function withoutUnit(text: string, unit: string): string {
  const spellings = [unit, unit.normalize('NFKC')]
    .map((one) => one.replaceAll(/[$()*+./?[\\\]^{|}]/g, '\\$&'))
    .join('|');
  const after = String.raw`(?<=\d\s*)(?:${spellings})(?!\d)`;
  const before = String.raw`(?<!\p{L}|\d\s*)(?:${spellings})(?=\s*\d)`;
  return text.replaceAll(new RegExp(`${after}|${before}`, 'gu'), '').trim();
}

function tidy(shape: string): string {
  return shape
    .replace(RANGE, '$1–$2')
    .replaceAll(/\s*[×x*]\s*/gi, ' × ')
    .replaceAll('−', '-')
    .replaceAll(/\s+/g, ' ');
}

/** Writes 1.234 as 1.2340, which nobody takes for a thousand. */
export function writeValue(value: string, unit?: string): string {
  const isMeasure = unit === undefined ? DECIMALS.test(value) : SHAPE.test(value.replaceAll(FIGURES, '#'));
  return isMeasure ? value.replaceAll(FIGURES, (figure) => (isAmbiguousNumber(figure) ? `${figure}0` : figure)) : value;
}
