import type { Contributions } from './contributions';
import type { Dependencies } from './dependencies';

export type DependencyName = keyof Dependencies;

/** How to make one value from others. It runs once, and must not wait for anything: that is what start tasks are for. */
export interface Provider<Value> {
  readonly needs: readonly DependencyName[];
  readonly create: (dependencies: Dependencies) => Value;
}

export function from<const Name extends DependencyName, Value>(
  needs: readonly Name[],
  create: (dependencies: Pick<Dependencies, Name>) => Value,
): Provider<Value> {
  return { needs, create };
}

/** A business area's bindings: a provider for each of its dependencies, and whatever it adds to the running product. */
export type Area<Provided> = {
  readonly provides: { readonly [Name in keyof Provided]: Provider<Provided[Name]> };
} & { readonly [Kind in keyof Contributions]?: Provider<readonly Contributions[Kind][]> };
