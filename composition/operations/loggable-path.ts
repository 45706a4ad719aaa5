const HIDDEN = '*';
const LONGEST_PATH = 300;

/** Slugs, locales and file names. A random token has capitals, so one on a route unknown here is hidden too. */
const PLAIN_SEGMENT = /^(?:[\p{Ll}\p{Lo}\d._-]{0,80}|[a-z]{2}(?:-[A-Za-z]{2,4}){1,2}(?:\.data)?)$/u;

/** What follows one of these opens something to whoever knows it. */
const BEFORE_A_SECRET = new Set(['m', 'inventory', 'login', 'reset', 'email', 'invitation', 'authorize']);

/** A request's address without its query, and without any segment that is, or may be, a secret. */
export function loggablePath(address: string, secrets: readonly string[]): string {
  const segments = address
    .replace(/[?#].*/s, '')
    .split('/')
    .map(decoded);
  const isSecret = (segment: string, index: number): boolean =>
    !PLAIN_SEGMENT.test(segment) ||
    BEFORE_A_SECRET.has(segments.slice(0, index).findLast(Boolean)?.toLowerCase() ?? '') ||
    secrets.some((secret) => segment.includes(secret.toLowerCase()));

  return segments
    .slice(0, LONGEST_PATH)
    .map((segment, index) => (isSecret(segment, index) ? HIDDEN : segment))
    .join('/')
    .slice(0, LONGEST_PATH);
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return HIDDEN;
  }
}
