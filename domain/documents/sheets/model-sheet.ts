import type { z } from 'zod';
import { fileNamesIn } from '~/domain/catalogue/import/linked-cells';
import { readSerials, type Coverage } from '~/domain/machines/serials';
import { fail } from '~/domain/shared/result';
import { tidyLine } from '~/domain/shared/typed-text';
import type { Problem } from '~/domain/transfer/import-report';
import type { RecordChange, ShownRecord } from '~/domain/transfer/imports/import-kind';
import type { Row } from '~/domain/transfer/spreadsheets/row';
import { spoiltCode } from '~/domain/transfer/spreadsheets/spoilt-values';
import type { TableForm } from '~/domain/transfer/spreadsheets/table';
import type { KeptFile } from '../document';
import type { FileSource, FoundFile } from './file-source';

export interface SheetLine {
  readonly row: Row;
  readonly coverage: Coverage;
  problem(column: string, cause: string): Problem;
}

export interface Merged<Entry> {
  /** What the file makes of the records that it lists. */
  readonly listed: ReadonlyMap<string, Entry>;
  readonly errors: readonly Problem[];
  readonly notices: readonly Problem[];
}

export type Merge<Entry> = (stored: ReadonlyMap<string, Entry>) => Merged<Entry>;

/** A spreadsheet whose rows are for a model and some of its serial numbers, and name files. */
export interface ModelSheet<Entry> {
  readonly name: string;
  readonly form: TableForm<string>;
  readonly stored: z.ZodType<Entry>;
  /** Whether pruning removes what a file lacks. */
  readonly isPrunable: boolean;
  /** Reports to the rows what is wrong with them alone. */
  read(lines: readonly SheetLine[], findFile: FileSource): Promise<Merge<Entry>>;
  records(): Promise<Map<string, Entry>>;
  store(changes: readonly RecordChange<Entry>[]): Promise<void>;
  show(entry: Entry): ShownRecord;
  /** With the header first. */
  write(entries: readonly Entry[]): { readonly rows: string[][]; readonly files: readonly KeptFile[] };
}

export const COVERAGE_COLUMNS = {
  Model: ['Product'],
  'Serial numbers': ['Serial number', 'Serials', 'Serial range'],
};

/** A number that names something, unless a spreadsheet program has shortened it or made a date of it. */
export function codeIn(row: Row, column: string, written = row.text(column)): string {
  const cause = spoiltCode(written);
  if (cause) row.report(column, cause);
  return tidyLine(written);
}

/** `spellingOf` gives nothing for a model that is not known. */
export function coverageIn(row: Row, spellingOf: (model: string) => string | undefined): Coverage {
  const written = tidyLine(row.requiredText('Model'));
  const model = written && spellingOf(written);
  if (model === undefined) row.report('Model', `no product or machine is of the model "${written}"`);
  const serials = row.parse('Serial numbers', (text) => {
    const cause = spoiltCode(text);
    return cause ? fail(cause) : readSerials(text);
  });
  return { model: model ?? written, serials: serials ?? [] };
}

export async function fileIn(row: Row, column: string, findFile: FileSource): Promise<FoundFile | undefined> {
  const path = row.text(column) && row.accept(column, fileNamesIn(row.cell(column)));
  return path ? row.accept(column, await findFile(path)) : undefined;
}
