export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function getAt(values: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => (isRecord(value) ? value[key] : undefined), values);
}

export function setAt(values: Record<string, unknown>, path: string, value: unknown): void {
  const [key = '', ...rest] = path.split('.');
  if (rest.length === 0) {
    values[key] = value;
    return;
  }
  const existing = values[key];
  const nested = isRecord(existing) ? existing : {};
  values[key] = nested;
  setAt(nested, rest.join('.'), value);
}

/** Leaves a value of the wrong shape on the way to it, so that it is still complained of. */
export function setIfAbsent(values: Record<string, unknown>, path: string, value: unknown): void {
  const keys = path.split('.');
  const above = keys.slice(1).map((_key, index) => getAt(values, keys.slice(0, index + 1).join('.')) ?? {});
  if (above.every(isRecord) && getAt(values, path) === undefined) setAt(values, path, value);
}
