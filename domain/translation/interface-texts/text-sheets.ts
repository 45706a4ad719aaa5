import { isLanguage, type Language } from '~/domain/shared/language';
import type { Problem } from '~/domain/transfer/import-report';
import { readTables } from '~/domain/transfer/spreadsheets/read-tables';
import type { SpreadsheetFile, Spreadsheets, TextSheet } from '~/domain/transfer/spreadsheets/spreadsheets';
import type { TableForm } from '~/domain/transfer/spreadsheets/table';
import type { TextEdit, TextEntry } from './own-texts';

const FORM: TableForm<'Key' | 'Source' | Language> = {
  keyOf(heading) {
    const name = heading.trim().toLowerCase();
    return isLanguage(name) ? name : (['Key', 'Source'] as const).find((known) => known.toLowerCase() === name);
  },
  required: [['Key']],
};

/** A row for each key, and a column for each language. A cell is empty where its language has no text. */
export function textSheet(byLanguage: ReadonlyMap<Language, readonly TextEntry[]>): TextSheet {
  const columns = [...byLanguage.values()].map((entries) => new Map(entries.map((entry) => [entry.key, entry])));
  const keys = [...new Set(columns.flatMap((column) => [...column.keys()]))].toSorted();
  const rows = keys.map((key) => {
    const entries = columns.map((column) => column.get(key));
    return [key, entries.find(Boolean)?.source ?? '', ...entries.map((entry) => entry?.own ?? entry?.given ?? '')];
  });
  return { name: 'Texts', rows: [['Key', 'Source', ...byLanguage.keys()], ...rows] };
}

export interface ReadTexts {
  readonly edits: readonly TextEdit[];
  readonly errors: readonly Problem[];
  readonly notices: readonly Problem[];
}

export function readTextSheets(spreadsheets: Spreadsheets, file: SpreadsheetFile): ReadTexts {
  const errors: Problem[] = [];
  const { tables, leftOut } = readTables(spreadsheets, file, FORM, errors);
  const edits = tables.flatMap(({ sheet, columns, headerLine, rows }) => {
    const languages = [...columns.keys()].filter(isLanguage);
    const place = { file: file.name, ...(sheet.name !== undefined && { sheet: sheet.name }) };
    if (languages.length === 0) {
      errors.push({ ...place, line: headerLine, cause: 'no column is headed by a language code, such as it' });
    }
    return rows.flatMap((row) => {
      const key = row.requiredText('Key');
      return languages.map((language): TextEdit => {
        // As it stands: some scripts need their invisible joiners, and a separator needs its space.
        const cell = row.cell(language);
        const text = row.text(language) && (typeof cell === 'string' ? cell : row.text(language));
        return { language, key, text, place: { ...place, line: row.line, column: language } };
      });
    });
  });
  return { edits, errors, notices: leftOut };
}
