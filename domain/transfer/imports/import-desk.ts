import { may, type Actor } from '~/domain/access/actor';
import { timestamp, type Clock } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import { tidyLine } from '~/domain/shared/typed-text';
import { SPREADSHEET_LIMITS } from '../spreadsheets/limits';
import type { SpreadsheetFile, SpreadsheetFormat } from '../spreadsheets/spreadsheets';
import type { ImportKind } from './import-kind';
import {
  importFileKey,
  LINE_GROUPS,
  type ImportChoices,
  type ImportLine,
  type ImportRun,
  type ImportTask,
  type LineGroup,
} from './import-run';
import { columnsOfSheets, proposeColumns } from './map-columns';
import type { ImportWorkPorts } from './task-context';

export type ImportRefusal = 'forbidden' | 'notFound' | 'read-only' | 'conflict' | 'invalid';
export type ImportKindFacts = Pick<ImportKind, 'name' | 'isReadOnly' | 'asksFor'>;

export type ImportCommand =
  | { readonly intent: 'encoding'; readonly encoding?: string }
  | { readonly intent: 'sheet'; readonly sheet?: string }
  | ({ readonly intent: 'preview' } & Pick<ImportChoices, 'columns' | 'decimalMark' | 'dateOrder'>)
  | { readonly intent: 'apply'; readonly published: readonly string[] }
  | { readonly intent: 'undo'; readonly discardsEdits: boolean }
  | { readonly intent: 'remap' | 'skipRefused' | 'reviewUndo' | 'keep' | 'discard' };

export interface OpenImport {
  readonly run: ImportRun;
  readonly kind: ImportKindFacts;
  readonly targets: readonly string[];
  readonly takesOtherColumns: boolean;
  readonly group?: LineGroup;
  readonly lines?: Paged<ImportLine>;
}

/** What staff do with imports. The work itself is left to the background. */
export interface ImportDesk {
  kindsFor(actor: Actor): ImportKindFacts[];
  list(actor: Actor, page: number): Promise<Paged<ImportRun>>;
  /** Resolves with the import's id. */
  start(actor: Actor, kind: string, file: SpreadsheetFile): Promise<Result<string, ImportRefusal | 'tooLarge'>>;
  open(actor: Actor, id: string, group: string | null, page: number): Promise<Result<OpenImport, ImportRefusal>>;
  act(
    actor: Actor,
    seen: Pick<ImportRun, 'id' | 'version'>,
    command: ImportCommand,
  ): Promise<Result<void, ImportRefusal>>;
  export(actor: Actor, kind: string, format: SpreadsheetFormat): Promise<Result<Uint8Array, ImportRefusal>>;
}

interface Ports extends Pick<ImportWorkPorts, 'importKinds' | 'importRuns' | 'fileStore'> {
  readonly clock: Clock;
  readonly ids: Ids;
}

const POSSIBLE_IN: Readonly<Record<ImportCommand['intent'], readonly ImportRun['state'][]>> = {
  encoding: ['unread', 'mapping'],
  sheet: ['mapping'],
  preview: ['mapping'],
  remap: ['preview'],
  skipRefused: ['preview'],
  apply: ['preview'],
  discard: ['unread', 'mapping', 'preview'],
  reviewUndo: ['applied'],
  keep: ['undoReview'],
  undo: ['undoReview'],
};
const LONGEST_FILE_NAME = 200;

const factsOf = ({ name, isReadOnly, asksFor }: ImportKind): ImportKindFacts => ({ name, isReadOnly, asksFor });

function taskFor({ name: actorName, permissions }: Actor, name: ImportTask['name']): ImportTask {
  return { name, actor: { name: actorName, permissions }, step: 'waiting' };
}

export function createImportDesk({ importKinds, importRuns, fileStore, clock, ids }: Ports): ImportDesk {
  const kindsOf = (actor: Actor): ImportKind[] => importKinds.filter(({ permission }) => may(actor, permission));

  function writableKind(actor: Actor, name: string): Result<ImportKind, ImportRefusal> {
    const kind = kindsOf(actor).find((one) => one.name === name);
    if (!kind) return fail('forbidden');
    return kind.isReadOnly ? fail('read-only') : ok(kind);
  }

  async function nextOf(
    actor: Actor,
    run: ImportRun,
    kind: ImportKind,
    command: ImportCommand,
  ): Promise<Partial<ImportRun>> {
    const { choices } = run;
    switch (command.intent) {
      case 'encoding':
        return { state: 'unread', choices: { columns: {}, encoding: command.encoding }, task: taskFor(actor, 'read') };
      case 'sheet': {
        const headings = columnsOfSheets(run.sheets, command.sheet).map(({ heading }) => heading);
        const { columns, isRemembered } = proposeColumns(headings, kind, await importRuns.remembered(kind.name));
        return { isRemembered, choices: { ...choices, sheet: command.sheet, columns } };
      }
      case 'preview': {
        const { columns, decimalMark, dateOrder } = command;
        if (choices.preset === undefined) await importRuns.remember(kind.name, columns, timestamp(clock));
        return { choices: { ...choices, columns, decimalMark, dateOrder }, task: taskFor(actor, 'preview') };
      }
      case 'skipRefused': {
        const refused = await importRuns.allLines(run.id, 'refused');
        const rows = refused.flatMap(({ sheet, row }) => (row === undefined ? [] : [{ sheet, line: row }]));
        const skippedRows = [...(choices.skippedRows ?? []), ...rows];
        return { choices: { ...choices, skippedRows }, task: taskFor(actor, 'preview') };
      }
      case 'remap':
        return { state: 'mapping', choices: { ...choices, skippedRows: undefined } };
      case 'apply':
        return { choices: { ...choices, published: command.published }, task: taskFor(actor, 'apply') };
      case 'reviewUndo':
        return { task: taskFor(actor, 'reviewUndo') };
      case 'undo':
        return { task: { ...taskFor(actor, 'undo'), discardsEdits: command.discardsEdits } };
      case 'keep':
        return { state: 'applied', counts: { ...run.counts, edited: 0 } };
      case 'discard':
        return {};
    }
  }

  return {
    kindsFor: (actor) => kindsOf(actor).map(factsOf),

    list: (actor, page) =>
      importRuns.list(
        kindsOf(actor).map(({ name }) => name),
        page,
      ),

    async start(actor, name, file) {
      const kind = writableKind(actor, name);
      if (!kind.ok) return kind;
      if (file.bytes.length > SPREADSHEET_LIMITS.bytes) return fail('tooLarge');
      const id = ids.next();
      await fileStore.put(importFileKey(id), file.bytes);
      await importRuns.save({
        id,
        version: 0,
        kind: name,
        fileName: tidyLine(file.name.slice(-LONGEST_FILE_NAME)) || name,
        startedBy: actor.name,
        startedAt: timestamp(clock),
        state: 'unread',
        task: taskFor(actor, 'read'),
        sheets: [],
        choices: { columns: {} },
        counts: {},
        newSpecifications: [],
      });
      return ok(id);
    },

    async open(actor, id, wanted, page) {
      const run = await importRuns.byId(id);
      const kind = kindsOf(actor).find(({ name }) => name === run?.kind);
      if (!run || !kind) return fail('notFound');
      const filled = LINE_GROUPS.filter((group) => run.counts[group]);
      const group = filled.find((one) => one === (wanted ?? 'edited')) ?? filled[0];
      return ok({
        run,
        group,
        kind: factsOf(kind),
        targets: run.state === 'mapping' ? await kind.columns() : [],
        takesOtherColumns: kind.otherColumn !== undefined,
        lines: group && (await importRuns.lines(id, group, page)),
      });
    },

    async act(actor, { id, version }, command) {
      const run = await importRuns.byId(id);
      if (!run) return fail('notFound');
      const kind = writableKind(actor, run.kind);
      if (!kind.ok) return kind;
      if (run.version !== version || run.task || !POSSIBLE_IN[command.intent].includes(run.state))
        return fail('conflict');
      if (command.intent === 'apply' && run.counts.refused) return fail('invalid');
      const next = await nextOf(actor, run, kind.value, command);
      if (!(await importRuns.save({ ...run, setback: undefined, ...next }))) return fail('conflict');
      if (command.intent === 'discard') await Promise.all([importRuns.remove(id), fileStore.remove(importFileKey(id))]);
      return ok();
    },

    async export(actor, name, format) {
      const kind = writableKind(actor, name);
      return kind.ok ? ok(await kind.value.export(format)) : kind;
    },
  };
}
