import { z } from 'zod';
import type { Actor, Permission } from '~/domain/access/actor';
import type { ImportReport } from '../import-report';
import type { DateOrder } from '../spreadsheets/dates';
import type { DecimalMark } from '../spreadsheets/numbers';
import type { SpreadsheetFile, SpreadsheetFormat } from '../spreadsheets/spreadsheets';

/** A record as its row of a spreadsheet would show it. */
export interface ShownRecord {
  readonly name: string;
  readonly cells: Readonly<Record<string, string>>;
}

export interface RecordChange<Entry> {
  readonly key: string;
  readonly before?: Entry;
  readonly after?: Entry;
}

/** How to read what a file leaves open. */
export interface ReadingChoices {
  readonly decimalMark?: DecimalMark;
  readonly dateOrder?: DateOrder;
  /** Another system's export, which needs no columns to be mapped. */
  readonly preset?: string;
  /** Those of the plan's new specifications that visitors may see. */
  readonly published?: readonly string[];
}

export interface ImportPlan<Entry> extends Pick<ImportReport, 'errors' | 'notices' | 'unchanged'> {
  /** Under keys that are the same each time that the file is planned. Both may lack what the file leaves alone. */
  readonly before: ReadonlyMap<string, Entry>;
  readonly after: ReadonlyMap<string, Entry>;
  readonly newSpecifications?: readonly string[];
  show(entry: Entry): ShownRecord;
  /** Runs before the transaction. */
  saveFiles?(): Promise<void>;
}

/** One table that staff import in the browser. Mapping, preview, staleness and undo follow from it. */
export interface ImportKind<Entry = unknown> {
  /** Its texts are `staff.imports.kinds.NAME`. */
  readonly name: string;
  readonly permission: Permission;
  /** Another system keeps these records. */
  readonly isReadOnly: boolean;
  readonly stored: z.ZodType<Entry>;
  readonly asksFor?: readonly ('decimalMark' | 'dateOrder')[];
  /** What a file's columns can be mapped to. */
  columns(): Promise<readonly string[]> | readonly string[];
  /** The column that a heading most likely means. */
  columnOf(heading: string): string | undefined;
  /** The heading under which any other column is imported. Without it, such a column is left out. */
  otherColumn?(heading: string): string | undefined;
  presetOf?(file: SpreadsheetFile): string | undefined;
  /** Stores nothing. The file has the kind's own headings. */
  plan(actor: Actor, file: SpreadsheetFile, choices: ReadingChoices): Promise<ImportPlan<Entry>>;
  /** Both run in one transaction, to apply and to undo. `records` must hold off other writers until its end. */
  records(): Promise<ReadonlyMap<string, Entry>>;
  store(all: ReadonlyMap<string, Entry>, changes: readonly RecordChange<Entry>[]): Promise<void>;
  export(format: SpreadsheetFormat): Promise<Uint8Array>;
}
