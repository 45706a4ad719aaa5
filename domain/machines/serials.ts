import { fail, ok, type Result } from '~/domain/shared/result';
import { modelKey } from './machine';

/** What a machine's type plate says. */
export interface Plate {
  readonly model: string;
  readonly serialNumber: string;
}

/** Without `to` it is one serial number, and with an empty one it has no end. */
export interface SerialRange {
  readonly from: string;
  readonly to?: string;
}

/** The machines that something is for. No serial numbers stands for all of the model. */
export interface Coverage {
  readonly model: string;
  readonly serials: readonly SerialRange[];
}

const RANGE_MARK = /\.{2,}|…/;
/** A range that is written another way would pass for one serial number, and fit no machine. */
const OTHER_RANGE = /[*?<>≤≥+~–—]|\s-\s|(?:^|\s)(?:from|to|until|ab|bis)\s/i;

const groupsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .match(/\d+|\p{L}+/gu) ?? [];

const shapeOf = (groups: readonly string[]): string => groups.map((group) => (/\d/.test(group) ? '9' : 'A')).join('');

/** In hexadecimal digits, which every database sorts alike. */
function keyOf(groups: readonly string[]): string {
  const hex = (value: number): string => value.toString(16).padStart(4, '0');
  return groups
    .map((group) => group.replace(/^0+/, ''))
    .flatMap((group) => [group.length, ...Array.from(group, (_, index) => group.charCodeAt(index))])
    .map(hex)
    .join('');
}

/** Sorts as people count: 99 before 100, and Z before AA. */
export const countingKey = (text: string): string => keyOf(groupsOf(text));

/** Whether a range can say anything about this serial number. It may go on, as 0150-B does. */
export function isShapedLike(serialNumber: string, { from }: SerialRange): boolean {
  return shapeOf(groupsOf(serialNumber)).startsWith(shapeOf(groupsOf(from)));
}

function holds(range: SerialRange, serialNumber: string): boolean {
  const [from, own] = [groupsOf(range.from), groupsOf(serialNumber)];
  // 00123 and 123 are two machines.
  if (range.to === undefined) return from.join() === own.join();
  const key = keyOf(own.slice(0, from.length));
  return isShapedLike(serialNumber, range) && keyOf(from) <= key && (range.to === '' || key <= countingKey(range.to));
}

export function isAmong(serials: readonly SerialRange[], serialNumber: string): boolean {
  return serials.length === 0 || serials.some((range) => holds(range, serialNumber));
}

export function covers({ model, serials }: Coverage, plate: Plate): boolean {
  return modelKey(model) === modelKey(plate.model) && isAmong(serials, plate.serialNumber);
}

/** Two ranges that share a machine share the start of one of them. */
export function overlap(one: readonly SerialRange[], other: readonly SerialRange[]): boolean {
  const startsIn = (ranges: typeof one, among: typeof one): boolean => ranges.some(({ from }) => isAmong(among, from));
  return one.length + other.length === 0 || startsIn(one, other) || startsIn(other, one);
}

function readRange(written: string): Result<SerialRange, string> {
  const [from = '', to, ...rest] = written.split(RANGE_MARK).map((end) => end.trim());
  if (rest.length > 0 || OTHER_RANGE.test(written) || !/\d/.test(from.normalize('NFKC')))
    return fail(
      `"${written}" is no serial number or range; write 100..199, 200.. for all from 200, or nothing for all`,
    );
  if (!to) return ok(to === undefined ? { from } : { from, to });
  if (shapeOf(groupsOf(from)) !== shapeOf(groupsOf(to)))
    return fail(`the ends of "${written}" are not alike; write both serial numbers in full`);
  return countingKey(from) > countingKey(to) ? fail(`the range "${written}" runs backwards`) : ok({ from, to });
}

export function readSerials(written: string): Result<SerialRange[], string> {
  const serials: SerialRange[] = [];
  for (const part of written.split(/[,;|\n，；、]/).filter((one) => one.trim() !== '')) {
    const range = readRange(part.trim());
    if (!range.ok) return range;
    serials.push(range.value);
  }
  return ok(serials);
}

export function serialsAsText(serials: readonly SerialRange[]): string {
  return serials.map(({ from, to }) => (to === undefined ? from : `${from}..${to}`)).join(', ');
}

export function coverageAsText({ model, serials }: Coverage): string {
  return `${model} ${serialsAsText(serials)}`.trim();
}
