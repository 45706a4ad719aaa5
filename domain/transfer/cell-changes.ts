const LONGEST_SHOWN_CELL = 2000;

export interface CellChange {
  readonly column: string;
  readonly before: string;
  readonly after: string;
}

type Cells = Readonly<Record<string, string>>;

export function cellChangesOf(old: Cells = {}, next: Cells = {}): CellChange[] {
  const shown = (cell = ''): string => cell.slice(0, LONGEST_SHOWN_CELL).toWellFormed();
  return Object.keys({ ...next, ...old })
    .filter((column) => (old[column] ?? '') !== (next[column] ?? ''))
    .map((column) => ({ column, before: shown(old[column]), after: shown(next[column]) }));
}
