import { fail, ok, type Result } from '~/domain/shared/result';
import { cellText, isNumeric } from '~/domain/transfer/spreadsheets/cells';
import {
  isAmbiguousNumber,
  narrowed,
  numberText,
  parseNumber,
  type DecimalMark,
} from '~/domain/transfer/spreadsheets/numbers';
import { spoiltCode } from '~/domain/transfer/spreadsheets/spoilt-values';
import type { Cell } from '~/domain/transfer/spreadsheets/spreadsheets';
import { GAUGE_UNIT } from '../figures';
import { unmistakable } from '../plain-figures';
import { wordingIn } from './linked-cells';
import { decimalText, durationIn, spellingsOfUnit, withDecimals, withUsualSigns } from './notations';

const NOT_APPLICABLE = /^(?:[-–—]|n\/a)$/i;
const FIGURE = /(?:\d{1,3}(?:[\p{Zs}'’]\d{3})+(?!\d)(?:[.,]\d+)?|[.,]?\d+(?:[.,]\d+)*)(?:e[+-]?\d+)?/u.source;
const FIGURES = new RegExp(FIGURE, 'giu');
/** What may stand around and between figures, each of which is a `#` here. */
const SHAPE = /^(?:[<>≤≥±~]\s*)?[-+−]?#(?:\s*(?:[-–—…~×x*/±]|to|bis)\s*[-+−]?#)*$/i;
const RANGE = /^([-+−]?#)\s*(?:[-–—…~]|to|bis)\s*([-+−]?#)$/i;
/** Without a unit, only a decimal or a range of them is surely a measure: 00123, 1.2.3 and 12-345 are codes. */
const DECIMALS = /^-?(?:0|[1-9]\d*)(?:[.,]\d+)?(?:\s*–\s*-?(?:0|[1-9]\d*)(?:[.,]\d+)?)?$/;
/** `3,4` may as well list two numbers, and means the right thing either way as it was typed. */
const PAIR = /^[1-9]\d*,\d+$/;
/** Unlike `1 200` and `25 000`, `600 400` may be two figures. A spreadsheet program groups with no-break spaces. */
const SPACED_FIGURES = /^(?:\d{2,3}|\d [1-9]\d\d)(?: [1-9]\d\d)+(?:[.,]\d+)?$/;
const FOOTNOTED_TEN = /(?<![\d.,]|[×x*·]\s*)10[¹²³](?![⁰¹²³⁴-⁹])/;

export interface ValueRules {
  readonly unit?: string;
  readonly decimalMark?: DecimalMark;
  /** Words that a term row declares may stand in a column with a unit. */
  readonly isTerm: (text: string) => boolean;
}

export function readCellValue(cell: Cell, rules: ValueRules): Result<string, string> {
  const { unit } = rules;
  const text = cellText(cell);
  if (!isNumeric(cell)) return readValue(wordingIn(cell), rules);
  const asNumber = { ...rules, decimalMark: 'point' as const };
  if (unit === undefined || typeof cell !== 'object' || !('number' in cell)) return readValue(text, asNumber);

  const duration = cell.seconds === undefined ? undefined : durationIn(unit, cell.seconds);
  if (duration === undefined && /^\d+:\d/.test(text))
    return fail(`"${text}" is a time; write it as a number of ${unit}`);
  // A number that is shown as a fraction is one in any unit.
  const [, whole = 0, parts, of] = /^(?:(\d+) +)?(\d+)\/(\d+)$/.exec(text) ?? [];
  const figure = parts === undefined ? duration : Number(whole) + Number(parts) / Number(of);
  return readValue(figure === undefined ? text : decimalText(figure), asNumber);
}

/** The value as the catalogue keeps it: `0.35`, `0.35–6`, `600 × 400` or words. Empty where none applies. */
export function readValue(text: string, { unit, decimalMark, isTerm }: ValueRules): Result<string, string> {
  if (NOT_APPLICABLE.test(text)) return ok('');
  const narrow = narrowed(text);
  if (unit === undefined && /^\d+$/.test(narrow)) return ok(narrow);
  if (unit === undefined && !DECIMALS.test(narrow)) {
    const spoilt = spoiltCode(text);
    return spoilt ? fail(spoilt) : ok(text);
  }
  if (unit === undefined && PAIR.test(narrow) && decimalMark !== 'comma' && !isAmbiguousNumber(narrow)) return ok(text);
  if (FOOTNOTED_TEN.test(narrow)) return fail(`"${text}" may be a power or 10 with a footnote; write the plain number`);

  const measure = unit ? withoutUnit(withDecimals(withUsualSigns(narrow, unit), unit), unit) : narrow;
  const shape = measure.replaceAll(FIGURES, '#');
  if (measure.includes('#') || !SHAPE.test(shape)) {
    return isTerm(text)
      ? ok(text)
      : fail(
          `"${text}" is not a number or a range in ${unit}; convert any other unit, or allow these words with a term row`,
        );
  }
  const figures: string[] = [];
  for (const written of measure.match(FIGURES) ?? []) {
    if (SPACED_FIGURES.test(written))
      return fail(`"${written}" may be one number or several; leave out the spaces, or part them with × or /`);
    const figure = parseNumber(written, decimalMark);
    if (!figure.ok) return fail(figure.error + (isAmbiguousNumber(written) ? ', or import with --decimal-mark' : ''));
    figures.push(figureText(written, figure.value, unit));
  }
  return ok(tidy(shape).replaceAll('#', () => figures.shift() ?? ''));
}

function figureText(written: string, value: number, unit: string | undefined): string {
  // Wire gauges below 0 are written 00, 000 and 0000.
  if (/^0+$/.test(written) && (unit ?? GAUGE_UNIT) === GAUGE_UNIT) return written;
  // Without a unit, trailing zeros may count: version 2.10 is not 2.1.
  const withPoint = written.replace(',', '.');
  if (unit !== undefined || Number(withPoint) !== value) return numberText(value);
  return withPoint.endsWith('0') && isAmbiguousNumber(withPoint.slice(0, -1)) ? withPoint.slice(0, -1) : withPoint;
}

/** Only once beside each figure, so that `500 mm` does not pass for metres. */
function withoutUnit(text: string, unit: string): string {
  const spellings = spellingsOfUnit(unit)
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

export function writeValue(value: string, unit?: string): string {
  const isMeasure = unit === undefined ? DECIMALS.test(value) : SHAPE.test(value.replaceAll(FIGURES, '#'));
  return isMeasure ? value.replaceAll(FIGURES, unmistakable) : value;
}
