import { fail, type Result } from '~/domain/shared/result';

/** What can go wrong with any request, whatever it asks for. */
export type Mishap = 'offline' | 'signedOut' | 'forbidden' | 'tooLarge' | 'failed';

const MISHAPS: Readonly<Record<number, Mishap>> = { 0: 'offline', 401: 'signedOut', 403: 'forbidden', 413: 'tooLarge' };
const PATIENCE_MS = 30_000;

/** The staff's JSON routes answer with a `Result`. Any other body comes from a guard or a proxy before them. */
export function resultOf<Value, Refusal>(status: number, body: unknown): Result<Value, Refusal | Mishap> {
  const isResult = typeof body === 'object' && body !== null && 'ok' in body;
  return isResult ? (body as Result<Value, Refusal>) : fail(MISHAPS[status] ?? 'failed');
}

/** Posts `input`, if there is any. It never throws, so that no failure takes a screen and its typing away. */
export async function askServer<Value, Refusal = never>(
  address: string,
  input?: unknown,
): Promise<Result<Value, Refusal | Mishap>> {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(input) };
  try {
    const response = await fetch(address, {
      ...(input !== undefined && post),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return resultOf(response.status, await response.json().catch(() => undefined));
  } catch {
    return fail('offline');
  }
}
