import { z } from 'zod';
import { PERMISSIONS } from '~/domain/access/actor';
import type { Timestamp } from '~/domain/shared/clock';
import type { Paged } from '~/domain/shared/paging';

const text = z.string();
const texts = z.array(text).readonly();

const choices = z.object({
  /** Absent for every sheet. */
  sheet: text.optional(),
  /** By the file's heading. An empty one is left out. */
  columns: z.record(text, text),
  encoding: text.optional(),
  decimalMark: z.enum(['point', 'comma']).optional(),
  dateOrder: z.enum(['day-first', 'month-first']).optional(),
  preset: text.optional(),
  published: texts.optional(),
  skippedRows: z.array(z.object({ sheet: text.optional(), line: z.number() })).optional(),
});

const outline = z.object({
  name: text.optional(),
  rowCount: z.number(),
  columns: z.array(z.object({ heading: text, samples: texts })),
});

export const IMPORT_STEPS = ['waiting', 'reading', 'comparing', 'writing'] as const;
export const LINE_GROUPS = ['refused', 'added', 'changed', 'removed', 'leftOut', 'edited'] as const;

/** What the background is to do next. */
const task = z.object({
  name: z.enum(['read', 'preview', 'apply', 'reviewUndo', 'undo']),
  actor: z.object({ name: text, permissions: z.array(z.enum(PERMISSIONS)).readonly() }),
  step: z.enum(IMPORT_STEPS),
  takenAt: text.optional(),
  /** An undo also takes back the records that were edited since. */
  discardsEdits: z.boolean().optional(),
});

export const storedRun = z.object({
  id: text,
  version: z.number(),
  kind: text,
  fileName: text,
  startedBy: text,
  startedAt: text,
  state: z.enum(['unread', 'mapping', 'preview', 'applied', 'undoReview', 'undone']),
  task: task.optional(),
  sheets: z.array(outline),
  choices,
  isRemembered: z.boolean().optional(),
  counts: z.partialRecord(z.enum([...LINE_GROUPS, 'unchanged']), z.number()),
  newSpecifications: texts,
  /** Stands for exactly what the person was shown. */
  fingerprint: text.optional(),
  /** Why the last task changed nothing. */
  setback: z.enum(['stale', 'failed']).optional(),
  /** Why the file cannot be read. */
  problem: text.optional(),
});

export const storedLine = z.object({
  /** A record's name, or what is wrong. */
  text,
  sheet: text.optional(),
  row: z.number().optional(),
  column: text.optional(),
  cells: z.array(z.object({ column: text, before: text, after: text })).optional(),
});

export const storedJournalEntry = z.object({
  key: text,
  name: text,
  before: z.unknown().optional(),
  after: z.unknown().optional(),
});

export type ImportRun = Readonly<z.output<typeof storedRun>>;
export type ImportTask = Readonly<z.output<typeof task>>;
export type ImportChoices = Readonly<z.output<typeof choices>>;
export type SheetOutline = Readonly<z.output<typeof outline>>;
export type ImportLine = Readonly<z.output<typeof storedLine>>;
export type JournalEntry = Readonly<z.output<typeof storedJournalEntry>>;
export type LineGroup = (typeof LINE_GROUPS)[number];
export type GroupedLines = Readonly<Partial<Record<LineGroup, readonly ImportLine[]>>>;
export type ColumnMapping = ImportChoices['columns'];

export interface ImportRunStore {
  byId(id: string): Promise<ImportRun | undefined>;
  /** The newest first. */
  list(kinds: readonly string[], page: number): Promise<Paged<ImportRun>>;
  withTask(): Promise<ImportRun[]>;
  startedBefore(instant: Timestamp): Promise<ImportRun[]>;
  /** Gives it with its next version, or nothing if the stored version is another. */
  save(run: ImportRun): Promise<ImportRun | undefined>;
  remove(id: string): Promise<void>;
  /** Replaces the groups that are given. */
  saveLines(id: string, lines: GroupedLines): Promise<void>;
  lines(id: string, group: LineGroup, page: number): Promise<Paged<ImportLine>>;
  allLines(id: string, group: LineGroup): Promise<ImportLine[]>;
  saveJournal(id: string, entries: readonly JournalEntry[]): Promise<void>;
  journal(id: string): Promise<JournalEntry[]>;
  remember(kind: string, mapping: ColumnMapping, at: Timestamp): Promise<void>;
  /** The newest first. */
  remembered(kind: string): Promise<ColumnMapping[]>;
}

export const importFileKey = (id: string): string => `imports/${id}`;
