import type { Result } from '~/domain/shared/result';
import type { Problem } from '../import-report';
import { cellText, isNumeric, looseKey } from './cells';
import { dateOrderOf, isZeroDate, parseDate, type DateOrder } from './dates';
import { describeLimit, SPREADSHEET_LIMITS } from './limits';
import { parseNumber, type DecimalMark } from './numbers';
import { becameDate, holdsError, isErrorValue } from './spoilt-values';
import type { Cell, Sheet, SheetRow } from './spreadsheets';

export interface Column {
  readonly index: number;
  /** As written in the file. */
  readonly heading: string;
}

/** A sheet below its header. */
export interface TableLayout<Key extends string> {
  readonly sheet: Sheet;
  readonly columns: ReadonlyMap<Key, Column>;
  readonly problems: Problem[];
}

const dateOrders = new WeakMap<Column, DateOrder | undefined>();

/**
 * Reads cells by their column's key. An empty cell, or one of a column that the sheet lacks, gives nothing.
 * So does a faulty one, after it is added to the problems: one pass finds them all.
 */
export class Row<Key extends string = string> {
  constructor(
    private readonly table: TableLayout<Key>,
    private readonly source: SheetRow,
  ) {}

  get line(): number {
    return this.source.number;
  }

  /** The same for every row of a sheet. */
  get columns(): ReadonlyMap<Key, Column> {
    return this.table.columns;
  }

  has(key: Key): boolean {
    return this.table.columns.has(key);
  }

  cell(key: Key): Cell {
    return this.source.cells[this.table.columns.get(key)?.index ?? -1] ?? '';
  }

  /** Only `date` takes a date: anywhere else it is something that the spreadsheet program took for one. */
  text(key: Key): string {
    const cell = this.cell(key);
    const text = cellText(cell);
    const fault = faultOf(cell, text);
    if (fault === undefined) return text;
    this.report(key, fault);
    return '';
  }

  requiredText(key: Key): string {
    if (cellText(this.cell(key)) === '') this.report(key, 'the cell is empty, but needs a value');
    return this.text(key);
  }

  number(key: Key, decimalMark?: DecimalMark): number | undefined {
    const cell = this.cell(key);
    return this.parse(key, (text) => parseNumber(text, isNumeric(cell) ? 'point' : decimalMark));
  }

  /** Gives `2024-12-25`. The column's other dates may settle whether 01/02/2024 begins with its day. */
  date(key: Key, order?: DateOrder): string | undefined {
    const cell = this.cell(key);
    if (typeof cell === 'object' && 'date' in cell) return this.accept(key, parseDate(cell.date));
    if (isZeroDate(cellText(cell))) return undefined;
    return this.parse(key, (text) => parseDate(text, order ?? this.dateOrder(key)));
  }

  choice<Choice extends string>(key: Key, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(key);
    const choice = choices.find((candidate) => looseKey(candidate) === looseKey(text));
    if (text !== '' && choice === undefined) this.report(key, `"${text}" is none of: ${choices.join(', ')}`);
    return choice;
  }

  parse<Value>(key: Key, read: (text: string) => Result<Value, string>): Value | undefined {
    const text = this.text(key);
    return text === '' ? undefined : this.accept(key, read(text));
  }

  accept<Value>(key: Key, result: Result<Value, string>): Value | undefined {
    if (result.ok) return result.value;
    this.report(key, result.error);
    return undefined;
  }

  report(key: Key, cause: string): void {
    const { sheet, columns, problems } = this.table;
    problems.push(problemAt(sheet, this.line, columns.get(key)?.heading ?? key, cause));
  }

  private dateOrder(key: Key): DateOrder | undefined {
    const column = this.table.columns.get(key);
    if (column && !dateOrders.has(column)) {
      dateOrders.set(column, dateOrderOf(this.table.sheet.rows.map(({ cells }) => cellText(cells[column.index]))));
    }
    return column && dateOrders.get(column);
  }
}

function faultOf(cell: Cell, text: string): string | undefined {
  if (typeof cell === 'object' && 'error' in cell) return cell.error;
  if (typeof cell === 'object' && 'date' in cell) return becameDate(text);
  if (isErrorValue(text)) return holdsError(text);
  return text.length > SPREADSHEET_LIMITS.characters ? describeLimit('characters') : undefined;
}

export function problemAt({ file, name }: Sheet, line: number, column: string, cause: string): Problem {
  return { file, ...(name !== undefined && { sheet: name }), line, column, cause };
}
