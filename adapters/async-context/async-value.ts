// oxlint-disable-next-line no-restricted-imports
import { AsyncLocalStorage } from 'node:async_hooks';

/** A value that follows a piece of work through all that it awaits. */
export interface AsyncValue<Value> {
  current(): Value | undefined;
  run<Outcome>(value: Value, work: () => Outcome): Outcome;
}

/** One for the process: Node 20 never lets go of a storage, and each makes every later promise slower. */
const storage = new AsyncLocalStorage<ReadonlyMap<symbol, unknown>>();

export function createAsyncValue<Value>(): AsyncValue<Value> {
  const key = Symbol();
  return {
    current: () => storage.getStore()?.get(key) as Value | undefined,
    run: (value, work) => storage.run(new Map(storage.getStore()).set(key, value), work),
  };
}
