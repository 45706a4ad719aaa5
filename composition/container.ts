import 'reflect-metadata';
import { Container } from 'inversify';
import { areas } from './areas';
import { CONTRIBUTION_KINDS, type Collect, type Contributions } from './contributions';
import type { Dependencies } from './dependencies';
import type { Settings } from './settings/settings';
import type { DependencyName, Provider } from './wiring';

/** Adapters of a maintainer's own, or of a test, by the name of the dependency that they replace. */
export type Replacements = Partial<Dependencies>;

export interface Wiring {
  get<Name extends DependencyName>(name: Name): Dependencies[Name];
  /** Everything, resolved once, so that no request pays for a lookup. */
  resolveAll(): Dependencies;
  readonly collect: Collect;
}

export function wire(settings: Settings, overrides: Replacements = {}): Wiring {
  const container = new Container({ defaultScope: 'Singleton' });
  const collect: Collect = (kind) =>
    container.getAll<Contributions[typeof kind][]>(kind).flat(1) as Contributions[typeof kind][];
  const constants: Replacements = { settings, collect, overridden: Object.keys(overrides), ...overrides };

  function bind(identifier: string, { needs, create }: Provider<unknown>): void {
    const factory = (...values: unknown[]): unknown => create(named(needs, values));
    container.bind(identifier).toResolvedValue(factory, [...needs]);
  }

  const providers = areas.flatMap((area) => Object.entries<Provider<unknown>>(area.provides));
  for (const [name, value] of Object.entries(constants)) container.bind(name).toConstantValue(value);
  for (const [name, provider] of providers) if (!(name in constants)) bind(name, provider);
  for (const kind of CONTRIBUTION_KINDS) {
    for (const { [kind]: provider } of areas) if (provider) bind(kind, provider);
  }

  const names = [...Object.keys(constants), ...providers.map(([name]) => name)];
  return {
    collect,
    get: (name) => container.get(name),
    resolveAll: () =>
      named(
        names,
        names.map((name) => container.get(name)),
      ),
  };
}

/** `Area` makes each area provide all that it declares, and `from` makes each provider name all that it uses. */
function named(names: readonly string[], values: readonly unknown[]): Dependencies {
  return Object.fromEntries(names.map((name, index) => [name, values[index]])) as unknown as Dependencies;
}
