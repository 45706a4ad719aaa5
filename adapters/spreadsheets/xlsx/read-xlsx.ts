import { posix } from 'node:path';
import type { Sheet } from '~/domain/spreadsheets/spreadsheets';
import { Unreadable } from '../unreadable';
import { unpack, visitXml, type Archive } from './archive';
import { unescapeText } from './escapes';
import { readNumberFormats } from './number-formats';
import { readWorksheet } from './read-worksheet';

const EPOCHS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

/**
 * Reads the XML itself, as a stream. The libraries at hand unpack without a limit and drop a cell's format,
 * which is what makes 123 the serial number 00123.
 */
export function readXlsx(bytes: Uint8Array): Omit<Sheet, 'file'>[] {
  try {
    return readSheets(unpack(bytes));
  } catch (fault) {
    if (fault instanceof Unreadable) throw fault;
    throw new Unreadable('the workbook is damaged or incomplete; open it and save it again');
  }
}

function readSheets(archive: Archive): Omit<Sheet, 'file'>[] {
  if (archive.has('meta-inf/manifest.xml'))
    throw new Unreadable('this is an OpenDocument file; save it as XLSX or CSV');
  const path = relationshipsOf(archive, '').find(({ type }) => type === 'officeDocument')?.path;
  const { sheets, epoch } = readOutline(archive, path ?? '');
  if (path === undefined || sheets.length === 0) {
    throw new Unreadable('this archive holds no XLSX workbook; save the spreadsheet as XLSX or CSV');
  }
  const parts = relationshipsOf(archive, path);
  const pathOf = (type: string): string => parts.find((part) => part.type === type)?.path ?? '';
  const workbook = {
    archive,
    sharedStrings: readSharedStrings(archive, pathOf('sharedStrings')),
    formats: readNumberFormats(archive, pathOf('styles'), epoch),
    size: { rows: 0, cells: 0 },
  };
  const unread = new Set(archive.keys());
  return sheets.map(({ name, id }) => {
    const sheetPath = parts.find((part) => part.id === id)?.path ?? '';
    if (!unread.delete(sheetPath.toLowerCase())) throw new Error(`No part of its own for sheet ${name}`);
    return { name, rows: readWorksheet(workbook, sheetPath) };
  });
}

function readOutline(archive: Archive, path: string): { sheets: { name: string; id?: string }[]; epoch: number } {
  const sheets: { name: string; id?: string }[] = [];
  let epoch = EPOCHS[1900];
  visitXml(archive, path, {
    open(element, { name = '', state = 'visible', date1904, ...others }) {
      if (element === 'workbookPr' && (date1904 === '1' || date1904 === 'true')) epoch = EPOCHS[1904];
      if (element !== 'sheet' || state !== 'visible') return;
      sheets.push({ name, id: Object.entries(others).find(([attribute]) => attribute.endsWith(':id'))?.[1] });
    },
  });
  return { sheets, epoch };
}

function relationshipsOf(archive: Archive, path: string): { id?: string; type: string; path: string }[] {
  const { dir, base } = posix.parse(path);
  const parts: ReturnType<typeof relationshipsOf> = [];
  visitXml(archive, posix.join(dir, '_rels', `${base}.rels`), {
    open(_, { Id: id, Type: type = '', Target: target }) {
      if (target) parts.push({ id, type: posix.basename(type), path: posix.resolve('/', dir, target).slice(1) });
    },
  });
  return parts;
}

function readSharedStrings(archive: Archive, path: string): string[] {
  const strings: string[] = [];
  let runs = '';
  // Japanese Excel keeps each text's reading beside it.
  let isPhonetic = false;
  visitXml(archive, path, {
    open(name) {
      if (name === 'si') runs = '';
      if (name === 'rPh') isPhonetic = true;
    },
    close(name, text) {
      if (name === 't' && !isPhonetic) runs += text;
      if (name === 'rPh') isPhonetic = false;
      if (name === 'si') strings.push(unescapeText(runs));
    },
  });
  return strings;
}
