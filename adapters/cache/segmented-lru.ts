import { LRUCache } from 'lru-cache';

export interface SegmentedLru<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  deleteWhere(isUnwanted: (value: Value) => boolean): void;
}

const PROVEN_SHARE = 0.8;

/**
 * Holds `entries` values. A value that is read again and is worth keeping moves to a segment that new values
 * cannot displace, so a scan of addresses that nobody asks for twice evicts only its own kind.
 */
export function createSegmentedLru<Value extends object>(
  entries: number,
  isWorthKeeping: (value: Value) => boolean,
): SegmentedLru<Value> {
  const newcomers = new LRUCache<string, Value>({ max: entries });
  const proven = new LRUCache<string, Value>({
    max: Math.ceil(entries * PROVEN_SHARE),
    dispose: (value, key, reason) => reason === 'evict' && newcomers.set(key, value),
  });

  return {
    get(key) {
      const newcomer = newcomers.get(key);
      if (newcomer && isWorthKeeping(newcomer)) {
        newcomers.delete(key);
        proven.set(key, newcomer);
      }
      return newcomer ?? proven.get(key);
    },
    set(key, value) {
      (proven.has(key) ? proven : newcomers).set(key, value);
      if (newcomers.size + proven.size > entries) newcomers.pop();
    },
    deleteWhere(isUnwanted) {
      for (const segment of [newcomers, proven]) {
        for (const [key, value] of Array.from(segment.entries())) if (isUnwanted(value)) segment.delete(key);
      }
    },
  };
}
