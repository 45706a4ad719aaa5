import type { DataCache } from './data-cache';

type ReadPort<Port> = { [Name in keyof Port]: (...parameters: never[]) => Promise<unknown> };

/** Remembers every answer of a port that only reads. Its parameters must be plain data; drafts are always read afresh. */
export function cachedPort<Port extends ReadPort<Port>>(port: Port, cache: DataCache, scope: string): Port {
  return new Proxy(port, {
    get(target, name) {
      const read: unknown = Reflect.get(target, name);
      if (typeof read !== 'function') return read;
      return (...parameters: unknown[]): Promise<unknown> => {
        const load = async (): Promise<unknown> => Reflect.apply(read, target, parameters) as unknown;
        if (parameters.includes('DRAFT')) return load();
        return cache.remember(scope, `${String(name)}:${JSON.stringify(parameters)}`, load);
      };
    },
  });
}
