import { stringify } from 'csv-stringify/sync';
import { fail, ok } from '~/domain/shared/result';
import type { FigureSheet, Sheet, Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import { guard } from './formula-guard';
import { readCsv } from './read-csv';
import { enforceLimit, Unreadable } from './unreadable';
import { readXlsx } from './xlsx/read-xlsx';
import { writeXlsx } from './xlsx/write-xlsx';

const SIGNATURES = { zip: '504b0304', compoundFile: 'd0cf11e0', pdf: '25504446' };

export const spreadsheets: Spreadsheets = {
  read({ name: file, bytes, encoding, sheets: known }, isHeading) {
    if (known) return ok(known);
    try {
      const sheets = readSheets(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), isHeading, encoding);
      return ok(sheets.map((sheet) => ({ file, ...sheet })));
    } catch (fault) {
      if (!(fault instanceof Unreadable)) throw fault;
      return fail({ file, ...(fault.line !== undefined && { line: fault.line }), cause: fault.message });
    }
  },
  write: async (format, sheets) => new Uint8Array(format === 'csv' ? writeCsv(sheets) : await writeXlsx(sheets)),
};

function readSheets(bytes: Buffer, isHeading: (text: string) => boolean, encoding?: string): Omit<Sheet, 'file'>[] {
  enforceLimit('bytes', bytes.length);
  switch (bytes.toString('hex', 0, 4)) {
    case SIGNATURES.zip:
      return readXlsx(bytes);
    case SIGNATURES.compoundFile:
      throw new Unreadable('this is an old XLS workbook, or one with a password; save it as XLSX without a password');
    case SIGNATURES.pdf:
      throw new Unreadable('this is a PDF, not a CSV file or an XLSX workbook');
    default:
      return [{ rows: readCsv(bytes, isHeading, encoding) }];
  }
}

function writeCsv([sheet, ...others]: readonly FigureSheet[]): Buffer {
  if (!sheet || others.length > 0) throw new RangeError('A CSV file holds exactly one sheet');
  const rows = sheet.rows.map((cells) => cells.map(String).map(guard));
  // Excel needs the byte order mark to read UTF-8. Other separators are quoted for programs that split on them too.
  return Buffer.from(stringify(rows, { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]|^\s/ }));
}
