import { DAY } from '~/domain/shared/clock';
import { numberText } from '~/domain/spreadsheets/numbers';
import type { Cell } from '~/domain/spreadsheets/spreadsheets';
import { visitXml, type Archive } from './archive';

/** Turns a stored number into what its cell shows, where that changes its meaning. */
export type NumberFormat = (value: number) => Cell;

/** The ranges of format ids that ECMA-376 reserves for dates and times, East Asian ones included. */
const BUILT_IN_DATES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
] as const;
const BUILT_IN_PERCENTAGES = [9, 10];

/** By a cell's style index. */
export function readNumberFormats(archive: Archive, path: string, epoch: number): NumberFormat[] {
  const codes = new Map<number, string>();
  const ids: number[] = [];
  let isCellStyle = false;
  visitXml(archive, path, {
    open(name, { numFmtId, formatCode = '' }) {
      if (name === 'numFmt' && !codes.has(Number(numFmtId))) codes.set(Number(numFmtId), formatCode);
      if (name === 'cellXfs') isCellStyle = true;
      if (name === 'xf' && isCellStyle) ids.push(Number(numFmtId));
    },
    close(name) {
      if (name === 'cellXfs') isCellStyle = false;
    },
  });
  return ids.map((id) => formatFor(codes.get(id) ?? builtInCode(id), epoch));
}

function builtInCode(id: number): string {
  if (BUILT_IN_DATES.some(([first, last]) => id >= first && id <= last)) return 'yyyy-mm-dd';
  return BUILT_IN_PERCENTAGES.includes(id) ? '0%' : 'General';
}

function formatFor(code: string, epoch: number): NumberFormat {
  const withoutLiterals = code.replaceAll(/"[^"]*"|\[[^\]]*\]|[\\_*].|General|Standard/gi, '');
  if (/[dmyhs]/i.test(withoutLiterals))
    return (days) => dateCell(new Date(epoch + Math.round((days * DAY) / 1000) * 1000));
  if (withoutLiterals.includes('%')) return (value) => `${numberText(value * 100)}%`;
  if (/^0{2,}$/.test(code)) {
    return (value) => (Number.isInteger(value) && value >= 0 ? numberText(value).padStart(code.length, '0') : value);
  }
  return (value) => value;
}

export function dateCell(date: Date): Cell {
  if (Number.isNaN(date.getTime())) return { error: 'no valid date' };
  return { date: date.toISOString().replace(/(?:T00:00:00)?\.\d+Z$/, '') };
}
