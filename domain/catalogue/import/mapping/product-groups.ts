import type { Row } from '~/domain/transfer/spreadsheets/row';
import type { ForeignRows } from './foreign-rows';
import type { Layout } from './layout';

/** The rows of one product. */
export interface ProductGroup {
  /** Its own row, where the others name one. */
  readonly head?: Row;
  /** The head first. */
  readonly rows: readonly [Row, ...Row[]];
}

export interface Grouping {
  readonly groups: readonly ProductGroup[];
  /** Those that `only` leaves out. */
  readonly skipped: readonly Row[];
}

export function keysOf(row: Row, { keys }: Layout, foreign: ForeignRows): string[] {
  return keys.flatMap(({ prefix, source }) => {
    const text = foreign.text(row, source);
    return text ? [prefix + text] : [];
  });
}

export function groupRows(rows: readonly Row[], layout: Layout, foreign: ForeignRows): Grouping {
  const parentOf = (row: Row): string => foreign.first(row, layout.parent);
  const heads = new Map(
    rows.flatMap((row) => (parentOf(row) ? [] : keysOf(row, layout, foreign).map((key) => [key, row] as const))),
  );
  const members = new Map<Row | string, Row[]>();
  for (const row of rows) {
    const parent = parentOf(row);
    const owner = parent ? (heads.get(parent) ?? parent) : row;
    const others = members.get(owner) ?? [];
    members.set(owner, others);
    if (owner !== row) others.push(row);
  }

  // An empty cell says what the product's first row does.
  const passes = (row: Row, first: Row): boolean =>
    layout.only.every(({ source, values }) => {
      const text = (row.text(source) || first.text(source)).toLowerCase();
      return text === '' || values.some((value) => value.toLowerCase() === text);
    });

  const groups = [...members].flatMap(([owner, others]): ProductGroup[] => {
    const head = typeof owner === 'string' ? undefined : owner;
    if (head && !passes(head, head)) return [];
    const [first, ...rest] = [...(head ? [head] : []), ...others].filter((row) =>
      passes(row, head ?? others[0] ?? row),
    );
    return first ? [{ head, rows: [first, ...rest] }] : [];
  });
  const kept = new Set(groups.flatMap((group) => group.rows));
  return { groups, skipped: rows.filter((row) => !kept.has(row)) };
}
