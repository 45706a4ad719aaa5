import { createAsyncValue } from '~/adapters/async-context/async-value';
import { messageOf } from '~/domain/shared/faults';
import type { Logger } from '~/domain/shared/logger';
import { createSegmentedLru } from './segmented-lru';

export interface DataCacheOptions {
  readonly entries: number;
  readonly lifetimeMs: number;
  /** How long others wait on a key's load before one of them tries too. Also the pause after a failed renewal. */
  readonly lockMs: number;
}

export type CacheMode = 'bypass' | 'next-release';

export interface DataCache {
  /** Loads once per key at a time. An entry past its lifetime is served until it has been loaded anew. */
  remember<Value>(scope: string, key: string, load: () => Promise<Value>): Promise<Value>;
  /** Forgets a scope's entries, and the answers to its loads that are under way. */
  forget(scope: string): void;
  /** Applies to every read that `work` causes. */
  inMode<Outcome>(mode: CacheMode, work: () => Outcome): Outcome;
}

interface Entry {
  readonly scope: string;
  readonly value: unknown;
  renewAt: number;
}

interface Lock {
  readonly answer: Promise<unknown>;
  readonly expiresAt: number;
}

const NEXT_RELEASE_PREFIX = 'nextRelease_';

export function createDataCache({ entries, lifetimeMs, lockMs }: DataCacheOptions, logger: Logger): DataCache {
  const stored = createSegmentedLru<Entry>(entries, ({ value }) => !isNothing(value));
  const locksByScope = new Map<string, Map<string, Lock>>();
  const modes = createAsyncValue<CacheMode>();

  function loadOnce(scope: string, key: string, load: () => Promise<unknown>): Promise<unknown> {
    const locks = locksByScope.get(scope) ?? new Map<string, Lock>();
    locksByScope.set(scope, locks);
    const held = locks.get(key);
    if (held && Date.now() < held.expiresAt) return held.answer;

    const answer: Promise<unknown> = load()
      .then((value) => {
        // `forget` drops the scope's locks, so this load began after the last change only if they are still in place.
        if (locksByScope.get(scope) === locks) stored.set(key, { scope, value, renewAt: Date.now() + lifetimeMs });
        return value;
      })
      .finally(() => locks.get(key)?.answer === answer && locks.delete(key));
    locks.set(key, { answer, expiresAt: Date.now() + lockMs });
    return answer;
  }

  function read(scope: string, key: string, load: () => Promise<unknown>): Promise<unknown> {
    const entry = stored.get(key);
    if (!entry) return loadOnce(scope, key, load);
    if (entry.renewAt <= Date.now()) {
      entry.renewAt = Date.now() + lockMs;
      loadOnce(scope, key, load).catch((error: unknown) =>
        logger.warn('Stale data stays in use', { key, cause: messageOf(error) }),
      );
    }
    return Promise.resolve(entry.value);
  }

  return {
    remember<Value>(scope: string, key: string, load: () => Promise<Value>) {
      const mode = modes.current();
      if (mode === 'bypass') return load();
      const prefix = mode === 'next-release' ? NEXT_RELEASE_PREFIX : '';
      return read(scope, `${prefix}${scope}:${key}`, load) as Promise<Value>;
    },
    forget(scope) {
      locksByScope.delete(scope);
      stored.deleteWhere((entry) => entry.scope === scope);
    },
    inMode: (mode, work) => modes.run(mode, work),
  };
}

/** What a source answers for an unknown address. */
function isNothing(value: unknown): boolean {
  return value === undefined || (Array.isArray(value) && value.length === 0);
}
