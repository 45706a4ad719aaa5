import { fold } from './fold';

const LONGEST_STEM = 60;

/** An id or a slug from a name, numbered if it is taken. `otherwise` stands in for a name without Latin letters or digits. */
export function freeKey(name: string, taken: readonly string[], otherwise = 'item'): string {
  const stem = (fold(name).match(/[a-z\d]+/g) ?? [otherwise]).join('-').slice(0, LONGEST_STEM);
  let key = stem;
  for (let number = 2; taken.includes(key); number++) key = `${stem}-${number}`;
  return key;
}
