function isRecord(value: unknown): value is Record<string, unknown> {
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
