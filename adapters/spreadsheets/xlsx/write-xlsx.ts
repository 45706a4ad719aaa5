import writeXlsxFile from 'write-excel-file/node';
import type { FigureSheet } from '~/domain/transfer/spreadsheets/spreadsheets';
import { escapeText } from './escapes';

const WIDTHS = { least: 10, most: 50, padding: 2, rowsMeasured: 200 };
const LONGEST_SHEET_NAME = 31;

export function writeXlsx(sheets: readonly FigureSheet[]): Promise<Buffer> {
  return writeXlsxFile(
    sheets.map(({ name, rows }) => ({
      sheet: sheetName(name),
      stickyRowsCount: 1,
      columns: (rows[0] ?? []).map((_, index) => ({ width: widthOf(rows, index) })),
      data: rows.map((cells, index) =>
        cells.map((cell) => (typeof cell === 'number' ? cell : textCell(cell, index === 0))),
      ),
    })),
  ).toBuffer();
}

interface TextCell {
  readonly value: string;
  readonly type: StringConstructor;
  readonly format: '@';
  readonly fontWeight?: 'bold';
}

/** The format `@` keeps a cell text when someone edits it, too. */
function textCell(text: string, isHeader: boolean): TextCell | null {
  if (text === '') return null;
  return { value: escapeText(text), type: String, format: '@', ...(isHeader && { fontWeight: 'bold' }) };
}

function widthOf(rows: FigureSheet['rows'], index: number): number {
  const lengths = rows.slice(0, WIDTHS.rowsMeasured).map((cells) => String(cells[index] ?? '').length + WIDTHS.padding);
  return Math.min(WIDTHS.most, Math.max(WIDTHS.least, ...lengths));
}

function sheetName(name: string): string {
  const allowed = name.replaceAll(/[[\]\\/:*?'\p{Cc}]/gu, ' ');
  return allowed.slice(0, LONGEST_SHEET_NAME).trim() || 'Sheet';
}
