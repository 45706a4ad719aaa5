import { fail, ok, type Result } from '~/domain/shared/result';

interface Mistake {
  readonly line: number;
  readonly cause: string;
}

const BLANK_OR_COMMENT = /[^\S\n]*(?:#.*)?(?:\n|$)/y;
const ASSIGNMENT = /[^\S\n]*(?:export +)?(?<name>\w+)[^\S\n]*=(?<value>[^\S\n]*(?:'[^']*'|"[^"]*")?.*)(?:\n|$)/y;
const QUOTED = /^(?:'(?<single>[^']*)'|"(?<double>[^"]*)")(?:\s+#.*)?$/;

/**
 * Reads `NAME=value` lines. Node's own `parseEnv` cuts a password at `#`, and in Node 20 silently drops the variable that
 * follows a line of spaces. No cause quotes a value, since each is a secret.
 */
export function parseSecrets(written: string): Result<Record<string, string>, Mistake> {
  const text = written.replaceAll(/\r\n?/g, '\n');
  const variables = new Map<string, string>();

  for (let offset = 0; offset < text.length;) {
    const line = text.slice(0, offset).split('\n').length;
    BLANK_OR_COMMENT.lastIndex = ASSIGNMENT.lastIndex = offset;
    const match = BLANK_OR_COMMENT.exec(text) ?? ASSIGNMENT.exec(text);
    if (!match) return fail({ line, cause: 'expected NAME=value, or a comment that starts with #' });
    offset += match[0].length;

    const { name, value: raw = '' } = match.groups ?? {};
    if (name === undefined) continue;
    const value = valueOf(raw);
    if (value === undefined) return fail({ line, cause: `${name} needs one pair of straight quotes, or none` });
    if (variables.get(name)) return fail({ line, cause: `${name} is set twice` });
    variables.set(name, value);
  }
  return ok(Object.fromEntries(variables));
}

function valueOf(raw: string): string | undefined {
  if (!/^\s*['"‘“„]/.test(raw)) return raw.replace(/\s#.*/, '').trim();
  const { single, double } = QUOTED.exec(raw.trim())?.groups ?? {};
  return single ?? double;
}
