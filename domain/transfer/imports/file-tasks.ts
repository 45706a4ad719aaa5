import { canonicalJson } from '~/domain/shared/canonical-json';
import { fail, ok, type Result } from '~/domain/shared/result';
import { describeCounts, describeProblem, type Problem } from '../import-report';
import type { SpreadsheetFile } from '../spreadsheets/spreadsheets';
import type { ImportPlan, RecordChange } from './import-kind';
import { importFileKey, type GroupedLines, type ImportLine, type ImportRun, type LineGroup } from './import-run';
import { columnsOfSheets, mapSheets, outlinesOf, proposeColumns, proposeSheet } from './map-columns';
import {
  changesOfPlan,
  groupOfChange,
  inBrowserWords,
  isSameRecord,
  lineOfChange,
  lineOfProblem,
  withChanges,
} from './plan-lines';
import type { TaskContext } from './task-context';

interface Reviewed {
  readonly plan: ImportPlan<unknown>;
  readonly changes: readonly RecordChange<unknown>[];
  readonly lines: GroupedLines;
  readonly outcome: Partial<ImportRun>;
}

async function openFile(context: TaskContext): Promise<Result<Required<Omit<SpreadsheetFile, 'encoding'>>, Problem>> {
  const { run, kind, fileStore, spreadsheets } = context;
  await context.reach('reading');
  const stored = await fileStore.get(importFileKey(run.id));
  if (!stored) throw new Error(`The file store does not hold the file of the import ${run.id}.`);
  const file = { name: run.fileName, bytes: new Uint8Array(await new Response(stored.body).arrayBuffer()) };
  const read = spreadsheets.read({ ...file, encoding: run.choices.encoding }, (text) => Boolean(kind.columnOf(text)));
  return read.ok ? ok({ ...file, sheets: read.value }) : read;
}

export async function readUpload(context: TaskContext): Promise<void> {
  const { run, kind, importRuns, finish } = context;
  const file = await openFile(context);
  if (!file.ok) return finish({ problem: inBrowserWords(describeProblem(file.error)) });
  const sheets = outlinesOf(file.value.sheets, kind);
  if (sheets.length === 0) return finish({ problem: `${run.fileName}: the file is empty` });

  const sheet = proposeSheet(sheets, kind);
  const headings = columnsOfSheets(sheets, sheet).map(({ heading }) => heading);
  const { columns, isRemembered } = proposeColumns(headings, kind, await importRuns.remembered(kind.name));
  const choices = { encoding: run.choices.encoding, sheet, columns, preset: kind.presetOf?.(file.value) };
  return finish({ state: 'mapping', problem: undefined, sheets, choices, isRemembered });
}

async function review(context: TaskContext): Promise<Reviewed> {
  const { run, task, kind, signer } = context;
  const file = await openFile(context);
  if (!file.ok) throw new Error(describeProblem(file.error));
  const { sheets, leftOut, locate } = mapSheets(file.value.sheets, run.choices, kind);
  await context.reach('comparing');
  const plan = await kind.plan(task.actor, { ...file.value, sheets }, run.choices);
  const changes = plan.errors.length > 0 ? [] : changesOfPlan(plan);
  const linesOf = (group: LineGroup): ImportLine[] =>
    changes.filter((change) => groupOfChange(change) === group).map((change) => lineOfChange(change, plan));
  const lines = {
    refused: plan.errors.map(locate).map(lineOfProblem),
    added: linesOf('added'),
    changed: linesOf('changed'),
    removed: linesOf('removed'),
    leftOut: [...leftOut, ...(plan.notices ?? []).map(locate)].map(lineOfProblem),
  };
  const counts = Object.fromEntries(Object.entries(lines).map(([group, { length }]) => [group, length]));
  const outcome = {
    counts: { ...counts, unchanged: plan.unchanged },
    newSpecifications: plan.newSpecifications ?? [],
    fingerprint: signer.fingerprint('import', canonicalJson([lines, changes.map(({ before }) => before)])),
  };
  return { plan, changes, lines, outcome };
}

export async function previewImport(context: TaskContext, setback?: 'stale'): Promise<void> {
  const { outcome, lines } = await review(context);
  await context.finish({ ...outcome, state: 'preview', setback }, lines);
}

/** Plans anew, and stores that only if it is what the person saw. */
export async function applyImport(context: TaskContext): Promise<void> {
  const { run, task, kind, importRuns, fileStore, finish } = context;
  const { plan, changes, lines, outcome } = await review(context);
  if (outcome.fingerprint !== run.fingerprint) return finish({ ...outcome, setback: 'stale' }, lines);

  await context.reach('writing');
  await plan.saveFiles?.();
  const journal = changes.map((change) => ({ ...change, name: plan.show(change.after ?? change.before).name }));
  const applied = await context.write<void, 'stale'>(task.actor, kind.permission, async (note) => {
    const records = await kind.records();
    if (changes.some(({ key, before }) => !isSameRecord(records.get(key), before))) return fail('stale');
    await kind.store(withChanges(records, changes), changes);
    // A kind may have mended references, and an undo must not take that for an edit.
    const stored = await kind.records();
    await importRuns.saveJournal(
      run.id,
      journal.map((entry) => ({ ...entry, after: stored.get(entry.key) })),
    );
    await finish({ state: 'applied' });
    const { added: created = 0, changed = 0, removed = 0, unchanged = 0 } = run.counts;
    const detail = describeCounts({ created, updated: changed + removed, unchanged, errors: [] });
    note({ action: `import-${kind.name}`, subject: run.fileName, detail });
    return ok();
  });
  await (applied.ok ? fileStore.remove(importFileKey(run.id)) : previewImport(context, 'stale'));
}
