import { isBlank } from '~/domain/spreadsheets/cells';
import type { Cell, SheetRow } from '~/domain/spreadsheets/spreadsheets';
import { enforceLimit } from '../unreadable';
import { visitXml, type Archive, type Attributes } from './archive';
import { unescapeText } from './escapes';
import { dateCell, type NumberFormat } from './number-formats';

export interface Workbook {
  readonly archive: Archive;
  readonly sharedStrings: readonly string[];
  readonly formats: readonly NumberFormat[];
  /** Of all sheets so far. */
  readonly size: { rows: number; cells: number };
}

interface StoredCell {
  readonly attributes: Attributes;
  value: string;
  hasFormula: boolean;
}

export function readWorksheet(workbook: Workbook, path: string): SheetRow[] {
  const rows = new Map<number, Cell[]>();
  let [number, column] = [0, -1];
  let cell: StoredCell = { attributes: {}, value: '', hasFormula: false };
  let isPhonetic = false;

  function put(rowNumber: number, index: number, value: Cell): void {
    const cells = rows.get(rowNumber) ?? [];
    if (cells.length === 0) enforceLimit('rows', ++workbook.size.rows);
    enforceLimit('columns', index + 1);
    enforceLimit('cells', (workbook.size.cells += Math.max(1, index + 1 - cells.length)));
    while (cells.length < index) cells.push('');
    cells[index] = value;
    rows.set(rowNumber, cells);
  }

  /** A cell merged down a column speaks for each row that it spans. */
  function fillDown(range = ''): void {
    const [from = '', to = ''] = range.split(':');
    const [index, first, last] = [columnOf(from), rowOf(from), Math.min(rowOf(to), number)];
    const value = rows.get(first)?.[index];
    if (value === undefined || columnOf(to) !== index) return;
    enforceLimit('cells', (workbook.size.cells += Math.max(0, last - first)));
    for (let below = first + 1; below <= last; below++) if (rows.has(below)) put(below, index, value);
  }

  visitXml(workbook.archive, path, {
    open(name, attributes) {
      if (name === 'c') {
        column = attributes['r'] ? columnOf(attributes['r']) : column + 1;
        cell = { attributes, value: '', hasFormula: false };
      } else if (name === 'row') [number, column] = [Number(attributes['r'] ?? number + 1), -1];
      else if (name === 'f') cell.hasFormula = true;
      else if (name === 'rPh') isPhonetic = true;
      else if (name === 'mergeCell') fillDown(attributes['ref']);
    },
    close(name, text) {
      if (name === 'v' || (name === 't' && !isPhonetic)) cell.value += text;
      else if (name === 'rPh') isPhonetic = false;
      else if (name === 'c') {
        const value = valueOf(cell, workbook);
        if (!isBlank(value)) put(number, column, value);
      }
    },
  });
  return Array.from(rows, ([rowNumber, cells]) => ({ number: rowNumber, cells }));
}

function valueOf({ attributes: { t: type, s: style }, value, hasFormula }: StoredCell, workbook: Workbook): Cell {
  if (type === 'str' && value === '') return '';
  if (value === '') return hasFormula ? { error: 'no result; open the workbook and save it again' } : '';
  switch (type) {
    case 's':
      return workbook.sharedStrings[Number(value)] ?? { error: 'a text that the workbook lacks' };
    case 'str':
    case 'inlineStr':
      return unescapeText(value);
    case 'b':
      return value === '1' || value === 'true';
    case 'e':
      return { error: value };
    case 'd':
      return dateCell(new Date(value.replace(/(T[\d:.]+)$/, '$1Z')));
    default:
      if (!Number.isFinite(Number(value))) return value;
      return workbook.formats[Number(style ?? 0)]?.(Number(value)) ?? Number(value);
  }
}

/** Of a reference such as `AB12`, counted from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (const letter of reference.replace(/\d+$/, '').toUpperCase()) column = column * 26 + letter.charCodeAt(0) - 64;
  return column - 1;
}

function rowOf(reference: string): number {
  return Number(reference.replace(/^\D+/, ''));
}
