const KEY = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;

/** No segment may start with a dot, so no key can leave its folder or bucket. */
export function isKey(name: string): boolean {
  return KEY.test(name);
}

export function checkedKey(key: string): string {
  if (!isKey(key)) throw new Error(`Not a valid file key: ${JSON.stringify(key)}`);
  return key;
}
