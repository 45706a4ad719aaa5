import { INTERFACE_LANGUAGES } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';

export type DateOrder = 'day-first' | 'month-first';

const TIME_OF_DAY = /(?:T|,?\s+)\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)?\s*(?:[AP]M|Z|[+-]\d{2}:?\d{2})?$/i;
const YEAR_FIRST = /^(\d{4})(?:[-/.年]\s?(\d{1,2})[-/.月]\s?(\d{1,2})[.日]?|(\d{2})(\d{2}))$/;
const DOTTED = /^(\d{1,2})\.\s?(\d{1,2})\.\s?(\d{4}|\d{2})$/;
const EITHER_ORDER = /^(\d{1,2})[-/](\d{1,2})[-/](\d{4})\b/;
const NAMED_MONTH = /^(?:(\d{1,2})[-.\s]+(\p{L}{3,})|(\p{L}{3,})[.\s]+(\d{1,2}))[-.,\s]+(\d{4}|\d{2})$/u;
const SHORT_SLASHED = /^(\d{1,2})\/(\d{1,2})\/(\d{2})$/;
/** Before it lie the dates that a spreadsheet makes of an empty cell or of a bare year. */
const EARLIEST = '1910';

/** How Excel writes the date 0 into a CSV file: day 0 of January 1900. */
export function isZeroDate(text: string): boolean {
  return /^(?:(?:0?0[-./]0?1|0?1\/0?0)[-./](?:19)?00|1900[-/]0?1[-/]0?0)$/.test(text.replace(TIME_OF_DAY, ''));
}

/** The order that dates such as 25/12/2024 prove, unless they contradict each other. */
export function dateOrderOf(texts: readonly string[]): DateOrder | undefined {
  const dates = texts.map((text) => EITHER_ORDER.exec(text));
  const [dayFirst, monthFirst] = [1, 2].map((part) => dates.some((date) => Number(date?.[part]) > 12));
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? 'day-first' : 'month-first';
}

/** Gives `2024-12-25`. The order only settles what could be read two ways. */
export function parseDate(written: string, order?: DateOrder): Result<string, string> {
  const [date, other] = new Set(
    readings(written.normalize('NFKC').replace(TIME_OF_DAY, ''), order).filter((day) => day !== undefined),
  );
  if (date === undefined) return fail(`"${written}" is not a date; write it like 2024-12-25`);
  if (date < EARLIEST)
    return fail(`"${written}" is what a spreadsheet makes of a zero or a bare year; correct or empty it`);
  if (other === undefined || order === 'day-first') return ok(date);
  return order ? ok(other) : fail(`"${written}" can be read two ways; write ${date} or ${other}`);
}

function readings(text: string, order?: DateOrder): (string | undefined)[] {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return [isoDate(yearFirst[1], yearFirst[2] ?? yearFirst[4], yearFirst[3] ?? yearFirst[5])];
  const dotted = DOTTED.exec(text);
  if (dotted) return [isoDate(dotted[3], dotted[2], dotted[1])];
  const named = NAMED_MONTH.exec(text);
  if (named) return monthsNamed(named[2] ?? named[3]).map((month) => isoDate(named[5], month, named[1] ?? named[4]));
  const short = SHORT_SLASHED.exec(text);
  if (short) {
    const [dayFirst, monthFirst] = [isoDate(short[3], short[2], short[1]), isoDate(short[3], short[1], short[2])];
    // 21/03/14 may as well start with its year.
    return order || monthFirst ? [dayFirst, monthFirst] : [];
  }
  const [whole, first, second, year] = EITHER_ORDER.exec(text) ?? [];
  return whole === text ? [isoDate(year, second, first), isoDate(year, first, second)] : [];
}

/** Nothing for 50 to 69, which may be an old machine's year or a long warranty's. */
function fullYear(year: string): string {
  if (year.length !== 2) return year;
  return year < '50' ? `20${year}` : year < '70' ? '' : `19${year}`;
}

function isoDate(year = '', month = '', day = ''): string | undefined {
  const text = `${fullYear(year)}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(text).toJSON()?.startsWith(text) ? text : undefined;
}

let monthNames: string[][] | undefined;

function monthsNamed(beginning = ''): string[] {
  monthNames ??= INTERFACE_LANGUAGES.map((language) => {
    const { format } = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, month) => format(Date.UTC(2000, month)).toLowerCase());
  });
  return monthNames.flatMap((names) =>
    names.flatMap((name, index) => (name.startsWith(beginning.toLowerCase()) ? [String(index + 1)] : [])),
  );
}
