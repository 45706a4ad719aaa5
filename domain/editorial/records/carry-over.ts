import { targetOf } from '../../sites/addresses/link-target';
import { storedLink } from '../../sites/stored-sites';
import {
  isSame,
  isValues,
  itemsOf,
  valuesOf,
  type EditorField,
  type EditorFields,
  type Values,
} from '../fields/editor-fields';

/**
 * Repeats in another language what was done to one language of a record: items that were added, moved or removed, and
 * changed links, pictures and settings. Its own words stay, and so does a list that it orders in its own way.
 */
export function carryOver(fields: EditorFields, before: Values, after: Values, other: Values): Values {
  const carried = Object.entries(fields).map(([key, field]) => [
    key,
    carryField(field, before[key], after[key], other[key]),
  ]);
  return { ...other, ...Object.fromEntries(carried) };
}

function carryField(field: EditorField, before: unknown, after: unknown, other: unknown): unknown {
  if (isSame(before, after)) return other;
  const areAllThere = isValues(before) && isValues(after) && isValues(other);
  switch (field.kind) {
    case 'line':
    case 'paragraph':
      return other;
    case 'document':
      return isSame(before, other) ? after : other;
    case 'link':
      return areAllThere ? { ...after, text: other['text'] } : after;
    case 'picture':
      return areAllThere ? { ...after, alt: other['alt'] } : after;
    case 'group':
      return areAllThere ? carryOver(field.fields, before, after, other) : after;
    case 'list':
      return carryList(field.of, itemsOf(before), itemsOf(after), itemsOf(other));
    default:
      return after;
  }
}

/** Where an item leads, which no translation changes. */
function destinationsIn(item: unknown): string[] {
  if (Array.isArray(item)) return item.flatMap(destinationsIn);
  const link = storedLink.safeParse(item);
  return link.success ? [targetOf(link.data)] : Object.values(valuesOf(item)).flatMap(destinationsIn);
}

const ownDestination = (item: unknown): string => destinationsIn(valuesOf(item)['link']).join();

/** From the surest sign to the weakest that two items are the same one, edited. */
const LIKENESSES: readonly ((a: unknown, b: unknown) => boolean)[] = [
  isSame,
  (a, b) => ownDestination(a) !== '' && ownDestination(a) === ownDestination(b),
  (a, b) => valuesOf(a)['title'] !== undefined && valuesOf(a)['title'] === valuesOf(b)['title'],
  (a, b) => destinationsIn(a).some((destination) => destinationsIn(b).includes(destination)),
];

function carryList(
  of: EditorField,
  before: readonly unknown[],
  after: readonly unknown[],
  other: readonly unknown[],
): readonly unknown[] {
  if (!isSame(before.map(ownDestination), other.map(ownDestination))) return other;
  const origins = after.map(() => -1);
  for (const areAlike of LIKENESSES) {
    for (const [index, item] of after.entries()) {
      if (origins[index] === -1)
        origins[index] = before.findIndex((old, at) => !origins.includes(at) && areAlike(old, item));
    }
  }
  return after.map((item, index) => {
    const origin = origins[index] ?? -1;
    return origin === -1 ? item : carryField(of, before[origin], item, other[origin]);
  });
}
