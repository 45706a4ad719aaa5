import type { Problem } from '~/domain/transfer/import-report';
import type { DateOrder } from '~/domain/transfer/spreadsheets/dates';
import { readTables, type Tables } from '~/domain/transfer/spreadsheets/read-tables';
import type { Row } from '~/domain/transfer/spreadsheets/row';
import { lostDigits, spoiltCode } from '~/domain/transfer/spreadsheets/spoilt-values';
import type { SpreadsheetFile, Spreadsheets, TextSheet } from '~/domain/transfer/spreadsheets/spreadsheets';
import { headings } from '~/domain/transfer/spreadsheets/table';
import { isMachineCode, type Machine } from './machine';

const COLUMNS = {
  'Serial number': ['Serial', 'Serial no', 'S/N', 'Seriennummer', 'Serien-Nr'],
  Model: ['Product', 'Type', 'Machine type', 'Modell', 'Typ'],
  Organization: ['Organisation', 'Customer', 'Company', 'Owner', 'Account', 'Kunde', 'Firma'],
  Location: ['Site', 'Plant', 'Standort'],
  Name: ['Machine name', 'Bezeichnung', 'Maschinenname'],
  'Installed on': [
    'Installed',
    'Installation',
    'Installation date',
    'Commissioned',
    'Inbetriebnahme',
    'Installiert am',
  ],
  'Warranty until': ['Warranty', 'Warranty end', 'Warranty expires', 'Garantie bis'],
  'Software version': ['Software', 'SW version', 'Firmware'],
  Code: ['Label code', 'QR code'],
};

type Column = keyof typeof COLUMNS;

export const MACHINE_HEADINGS = Object.keys(COLUMNS);
export const machineColumnOf = headings(COLUMNS);

export const LONGEST_VALUE = 200;

/** What a spreadsheet program makes of a long number, dropping its last digits for good. */
const ROUNDED_NUMBER = /^\d[.,]\d+E\+\d+$/i;

export interface MachineRow {
  readonly serialNumber: string;
  readonly model: string;
  readonly organization: string;
  readonly code: string;
  /** Only those that the sheet has a column for; the rest stay as they are. */
  readonly details: Partial<Machine>;
  readonly source: Row<Column>;
}

export interface MachineSheet extends Omit<Tables<Column>, 'tables'> {
  readonly rows: readonly MachineRow[];
}

export function readMachineRows(
  spreadsheets: Spreadsheets,
  file: SpreadsheetFile,
  problems: Problem[],
  dateOrder?: DateOrder,
): MachineSheet {
  const required: Column[][] = [['Serial number'], ['Model'], ['Organization']];
  const { tables, ...remarks } = readTables(spreadsheets, file, { keyOf: machineColumnOf, required }, problems);
  const rows = tables.flatMap((table) => table.rows).map((row) => readRow(row, dateOrder));

  const lines = new Map<string, number>();
  for (const { serialNumber, source } of rows) {
    const earlier = lines.get(serialNumber);
    if (earlier !== undefined) source.report('Serial number', `"${serialNumber}" is also in row ${earlier}`);
    else if (serialNumber !== '') lines.set(serialNumber, source.line);
  }
  return { rows, ...remarks };
}

function readRow(row: Row<Column>, dateOrder?: DateOrder): MachineRow {
  function line(column: Column, text = row.text(column)): string {
    if (text.length > LONGEST_VALUE) row.report(column, `the value is longer than ${LONGEST_VALUE} characters`);
    return text.replaceAll(/\s+/g, ' ');
  }
  const requiredLine = (column: Column): string => line(column, row.requiredText(column));

  function intact(column: Column, text: string): string {
    const cause = ROUNDED_NUMBER.test(text) ? lostDigits(text) : spoiltCode(text);
    if (cause) row.report(column, cause);
    return text;
  }

  const serialNumber = intact('Serial number', requiredLine('Serial number'));
  const code = row.text('Code');
  if (code !== '' && !isMachineCode(code)) row.report('Code', `"${code}" is no label code; leave it empty to get one`);

  return {
    serialNumber,
    code,
    model: requiredLine('Model'),
    organization: requiredLine('Organization'),
    details: {
      ...(row.has('Location') && { location: line('Location') }),
      ...(row.has('Name') && { name: line('Name') }),
      ...(row.has('Software version') && { softwareVersion: intact('Software version', line('Software version')) }),
      ...(row.has('Installed on') && { installedOn: row.date('Installed on', dateOrder) }),
      ...(row.has('Warranty until') && { warrantyUntil: row.date('Warranty until', dateOrder) }),
    },
    source: row,
  };
}

/** A machine's values, in the order of the columns. */
export function cellsOf(machine: Machine, organization = machine.organizationId): string[] {
  const { serialNumber, model, location, name, installedOn = '', warrantyUntil = '', softwareVersion, code } = machine;
  return [serialNumber, model, organization, location, name, installedOn, warrantyUntil, softwareVersion, code];
}

export function machineSheet(rows: readonly (readonly string[])[]): TextSheet {
  return { name: 'Machines', rows: [MACHINE_HEADINGS, ...rows] };
}
