import { isSame, isValues, type Values } from './editor-fields';

export type Side = 'mine' | 'theirs';

/** A place that two people changed, each in their own way. */
export interface Clash {
  readonly path: readonly string[];
  readonly mine: unknown;
  readonly theirs: unknown;
}

export interface Merged<Value> {
  readonly value: Value;
  readonly clashes: readonly Clash[];
}

type Identified = Values & { readonly id: string };

export const ORDER = 'order';

const isIdentified = (value: unknown): value is readonly Identified[] =>
  Array.isArray(value) && value.every((item) => isValues(item) && typeof item['id'] === 'string');

/** Half of one link, picture or protection and half of another would be neither. */
const isDivisible = (value: unknown): value is Values => isValues(value) && !('kind' in value) && !('alt' in value);

/** Joins two edits of `base`, field by field and block by block. `choose` settles each clash. */
export function merge<Value>(base: Value, mine: Value, theirs: Value, choose: (clash: Clash) => Side): Merged<Value> {
  const clashes: Clash[] = [];

  function settle(clash: Clash): Side {
    clashes.push(clash);
    return choose(clash);
  }

  function join(was: unknown, ours: unknown, others: unknown, path: readonly string[]): unknown {
    if (isSame(ours, others) || isSame(was, others)) return ours;
    if (isSame(was, ours)) return others;
    if (isIdentified(was) && isIdentified(ours) && isIdentified(others)) return joinLists(was, ours, others, path);
    if (isDivisible(was) && isDivisible(ours) && isDivisible(others)) {
      const keys = [...new Set([...Object.keys(ours), ...Object.keys(others)])];
      return Object.fromEntries(keys.map((key) => [key, join(was[key], ours[key], others[key], [...path, key])]));
    }
    return settle({ path, mine: ours, theirs: others }) === 'mine' ? ours : others;
  }

  function joinLists(
    was: readonly Identified[],
    ours: readonly Identified[],
    others: readonly Identified[],
    path: readonly string[],
  ): unknown[] {
    const find = (list: readonly Identified[], id: string): Identified | undefined =>
      list.find((item) => item.id === id);
    const idsOf = (list: readonly Identified[]): string[] => list.map(({ id }) => id);
    const orderOf = (list: readonly Identified[]): string[] =>
      idsOf(list).filter((id) => [was, ours, others].every((one) => find(one, id)));
    const [before, ourOrder, theirOrder] = [was, ours, others].map(orderOf);
    const areBothMoved = !isSame(before, ourOrder) && !isSame(before, theirOrder) && !isSame(ourOrder, theirOrder);
    const leadsMine = areBothMoved
      ? settle({ path: [...path, ORDER], mine: ours, theirs: others }) === 'mine'
      : !isSame(before, ourOrder);

    const [ids, further] = leadsMine ? [idsOf(ours), idsOf(others)] : [idsOf(others), idsOf(ours)];
    for (const [index, id] of further.entries()) {
      if (!ids.includes(id)) ids.splice(ids.indexOf(further[index - 1] ?? '') + 1, 0, id);
    }
    return ids
      .map((id) => join(find(was, id), find(ours, id), find(others, id), [...path, id]))
      .filter((item) => item !== undefined);
  }

  return { value: join(base, mine, theirs, []) as Value, clashes };
}
