import { canonicalJson } from '~/domain/shared/canonical-json';
import { cellChangesOf } from '../cell-changes';
import type { Problem } from '../import-report';
import type { ImportPlan, RecordChange } from './import-kind';
import type { ImportLine, LineGroup } from './import-run';

/** The browser's counterparts of the command's flags. */
const WITHOUT_FLAGS: readonly (readonly [RegExp, string])[] = [
  [/import with --decimal-mark/, 'choose the decimal mark beside the columns'],
  [/name its encoding, as in --encoding \S+/, 'choose its encoding'],
  [/ only with --prune/, ' only as a new record'],
  [/; export with --with-files.*/, ''],
];

export function inBrowserWords(cause: string): string {
  return WITHOUT_FLAGS.reduce((text, [flag, words]) => text.replace(flag, words), cause);
}

export function isSameRecord(one: unknown, other: unknown): boolean {
  return one === other || canonicalJson(one) === canonicalJson(other);
}

export function changesOfPlan<Entry>({
  before,
  after,
}: Pick<ImportPlan<Entry>, 'before' | 'after'>): RecordChange<Entry>[] {
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((key) => ({ key, before: before.get(key), after: after.get(key) }))
    .filter((change) => !isSameRecord(change.before, change.after));
}

export function lineOfProblem({ cause, sheet, line, column }: Problem): ImportLine {
  return { text: inBrowserWords(cause), sheet, row: line, column };
}

export function lineOfChange({ before, after }: RecordChange<unknown>, plan: ImportPlan<unknown>): ImportLine {
  const [old, next] = [before, after].map((entry) => (entry === undefined ? undefined : plan.show(entry)));
  return { text: (next ?? old)?.name ?? '', cells: cellChangesOf(old?.cells, next?.cells) };
}

export function groupOfChange({ before, after }: RecordChange<unknown>): LineGroup {
  if (before === undefined) return 'added';
  return after === undefined ? 'removed' : 'changed';
}

export function withChanges<Entry>(
  records: ReadonlyMap<string, Entry>,
  changes: readonly RecordChange<Entry>[],
): Map<string, Entry> {
  const all = new Map(records);
  for (const { key, after } of changes) {
    if (after === undefined) all.delete(key);
    else all.set(key, after);
  }
  return all;
}
