import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Unreadable } from './unreadable';

const BYTE_ORDER_MARKS = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
] as const;

/** Within a word, these are letters of another encoding. */
const BESIDE_WORDS = String.raw`(?<!\p{L})[ø„“”‘…•«»]|[„“”‘…•«»](?!\p{L})`;

const alphabet = (letters: string, inContext = BESIDE_WORDS): RegExp =>
  new RegExp(`[${letters}²³°±×µ€£©®™§–—’\u00A0]|${BESIDE_WORDS}|${inContext}`, 'giu');
/** Two in a row, since an accented letter and its neighbour can pass for one ideograph. */
const script = (letters: string): RegExp => new RegExp(`[${letters}\u3000-\u303F\uFF01-\uFF5E]{2,}`, 'gu');

const WESTERN = alphabet('äöüßàâçéèêëîïôùûœáíóúñ¿¡å½¼¾');

/**
 * What spreadsheet programs write when not told to use UTF-8, each with the letters to expect; the likeliest first.
 * Statistical detectors need prose, and misjudge a table of figures and model names.
 */
const LEGACY_ENCODINGS = [
  ['windows-1252', WESTERN],
  ['windows-1252', alphabet('áàâãçéêíóôú', 'õ(?=e)|[ºª](?![a-z])')],
  ['windows-1252', alphabet('àèéìòù')],
  ['windows-1252', alphabet('åæøäöé')],
  ['windows-1250', alphabet('áäčďéěíĺľňóôřšťúůýž')],
  ['windows-1250', alphabet('áéíóöőúüű')],
  ['windows-1250', alphabet('ăâîşţ')],
  ['windows-1250', alphabet('ąćęłńóśźż')],
  ['macintosh', WESTERN],
  ['cp850', WESTERN],
  ['shift_jis', script('\u3040-\u30FF\u4E00-\u9FFF')],
  ['gb18030', script('\u4E00-\u9FFF')],
] as const;

const SAMPLE_BYTES = 1024 * 1024;

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, wideEncodingOf(bytes) ?? (isUtf8(bytes) ? 'utf-8' : legacyEncodingOf(bytes)));
}

function wideEncodingOf(bytes: Buffer): string | undefined {
  const marked = BYTE_ORDER_MARKS.find(([mark]) => bytes.toString('hex', 0, 4).startsWith(mark));
  if (marked) return marked[1];
  // Without a mark, UTF-16 shows in the zero that goes with each Latin letter, digit and separator.
  const start = bytes.subarray(0, 1000);
  const [even = 0, odd = 0] = [0, 1].map((side) => start.filter((byte, at) => byte === 0 && at % 2 === side).length);
  if (Math.abs(even - odd) <= start.length / 10) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function legacyEncodingOf(bytes: Buffer): string {
  if (bytes.includes(0)) throw new Unreadable('this is neither a CSV file nor an XLSX workbook');
  const firstForeign = bytes.findIndex((byte) => byte > 127);
  const sample = bytes.subarray(Math.max(0, firstForeign - 1), firstForeign + SAMPLE_BYTES);
  if (shareOf(sample.toString(), /[^\p{ASCII}\uFFFD]/gu) > 0.5) {
    const line = bytes.toString().split('\uFFFD', 1).join('').split('\n').length;
    throw new Unreadable("the file mixes UTF-8 with another encoding; retype this line's special characters", line);
  }
  const shares = LEGACY_ENCODINGS.map(([encoding, letters]) => shareOf(iconv.decode(sample, encoding), letters));
  return LEGACY_ENCODINGS[shares.indexOf(Math.max(...shares))]?.[0] ?? 'windows-1252';
}

/** How many of the characters beyond ASCII are expected ones, from 0 to 1. */
function shareOf(text: string, expected: RegExp): number {
  const countForeign = (part: string): number => part.replaceAll(/\p{ASCII}+/gu, '').length;
  return 1 - countForeign(text.replaceAll(expected, '')) / Math.max(1, countForeign(text));
}
