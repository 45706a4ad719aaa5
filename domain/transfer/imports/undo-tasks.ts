import { granted } from '~/domain/access/actor';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { ok } from '~/domain/shared/result';
import type { JournalEntry } from './import-run';
import { isSameRecord, withChanges } from './plan-lines';
import type { TaskContext } from './task-context';

interface UndoReview {
  readonly records: ReadonlyMap<string, unknown>;
  readonly journal: readonly JournalEntry[];
  readonly edited: readonly JournalEntry[];
  readonly fingerprint: string;
}

async function reviewJournal({ run, kind, importRuns, signer }: TaskContext): Promise<UndoReview> {
  const records = await kind.records();
  const parsed = (entry: unknown): unknown => (entry === undefined ? undefined : kind.stored.parse(entry));
  const journal = (await importRuns.journal(run.id))
    .map((entry) => ({ ...entry, before: parsed(entry.before), after: parsed(entry.after) }))
    .filter(({ key, before }) => !isSameRecord(records.get(key), before));
  const edited = journal.filter(({ key, after }) => !isSameRecord(records.get(key), after));
  const fingerprint = signer.fingerprint('import', canonicalJson(edited.map(({ key }) => [key, records.get(key)])));
  return { records, journal, edited, fingerprint };
}

function showEdited(
  { run, finish }: TaskContext,
  { edited, fingerprint }: UndoReview,
  setback?: 'stale',
): Promise<void> {
  return finish(
    { state: 'undoReview', fingerprint, setback, counts: { ...run.counts, edited: edited.length } },
    { edited: edited.map(({ name }) => ({ text: name })) },
  );
}

export async function reviewUndo(context: TaskContext): Promise<void> {
  await context.reach('comparing');
  await context.transactions.atomically(async () => showEdited(context, await reviewJournal(context)));
}

export async function undoImport(context: TaskContext): Promise<void> {
  const { run, task, kind } = context;
  await context.reach('writing');
  const outcome = await context.write<void, never>(task.actor, kind.permission, async (note) => {
    const review = await reviewJournal(context);
    if (review.fingerprint !== run.fingerprint) return ok(await showEdited(context, review, 'stale'));

    const kept = new Set(task.discardsEdits ? [] : review.edited);
    const changes = review.journal
      .filter((entry) => !kept.has(entry))
      .map(({ key, before }) => ({ key, before: review.records.get(key), after: before }));
    await kind.store(withChanges(review.records, changes), changes);
    await context.importRuns.saveJournal(run.id, []);
    await context.finish({ state: 'undone', counts: { ...run.counts, edited: kept.size } });
    note({ action: 'undo-import', subject: run.fileName, detail: `${changes.length} taken back, ${kept.size} kept` });
    return ok();
  });
  granted(outcome);
}
