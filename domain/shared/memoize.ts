/** Derives once per object. A cache hands out the same object until the content changes, so the result lives exactly as long. */
export function memoizeByIdentity<Source extends object, Value>(
  derive: (source: Source) => Value,
): (source: Source) => Value {
  const derived = new WeakMap<Source, { value: Value }>();
  return (source) => {
    const known = derived.get(source) ?? { value: derive(source) };
    derived.set(source, known);
    return known.value;
  };
}

/** Derives once per key and never forgets, so the keys must be few: languages or locales, never a visitor's words. */
export function memoizeByKey<Key extends string, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const derived = new Map<Key, Value>();
  return (key) => {
    const known = derived.get(key) ?? derive(key);
    derived.set(key, known);
    return known;
  };
}

/** Keeps one value for each key, until it is asked for with other sources. As above, the keys must be few. */
export function memoizeLatest<Value>(): (key: string, sources: readonly unknown[], derive: () => Value) => Value {
  const latest = new Map<string, { sources: readonly unknown[]; value: Value }>();
  return (key, sources, derive) => {
    const known = latest.get(key);
    if (known?.sources.every((source, index) => source === sources[index])) return known.value;
    const value = derive();
    latest.set(key, { sources, value });
    return value;
  };
}
