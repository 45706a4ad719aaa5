import { nameKey } from '../names';

const STEP = ' > ';

/**
 * A shop may have "Spares" beneath several categories, where the catalogue wants one classification of each name.
 * Returns the way to write a path so that each such name also says where it lies.
 */
export function tellingNamesakesApart(paths: readonly string[]): (path: string) => string {
  const parents = new Map<string, Set<string>>();
  for (const steps of paths.map((path) => path.split(STEP))) {
    for (const [at, name] of steps.entries()) {
      const known = parents.get(nameKey(name)) ?? new Set();
      parents.set(nameKey(name), known.add(nameKey(steps.slice(0, at).join(STEP))));
    }
  }
  const isShared = (name: string): boolean => (parents.get(nameKey(name))?.size ?? 0) > 1;
  return (path) =>
    path
      .split(STEP)
      .map((name, at, steps) => (at > 0 && isShared(name) ? `${name} (${steps.slice(0, at).join(' / ')})` : name))
      .join(STEP);
}
