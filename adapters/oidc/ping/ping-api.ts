import type { z } from 'zod';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { reach, unavailable } from '../reach';

export interface PingOptions {
  /** The tenant's address, without `/am`. */
  readonly url: string;
  readonly realm: string;
  readonly timeoutMs: number;
}

export function callPing(
  { url, timeoutMs }: PingOptions,
  token: string,
  method: string,
  path: string,
  body?: unknown,
): Promise<Response> {
  return reach(url + path, {
    method,
    headers: {
      authorization: `Bearer ${token}`,
      'accept-api-version': 'resource=1.0',
      'content-type': 'application/json',
    },
    body: body === undefined ? undefined : JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  });
}

/** The body of a successful answer. `action` words the fault for any other. */
export async function bodyOf<Body>(response: Response, schema: z.ZodType<Body>, action: string): Promise<Body> {
  if (!response.ok) throw unavailable(action, response.status);
  const body = schema.safeParse(await response.json().catch(() => undefined));
  if (!body.success) throw new ServiceUnavailable('identity', `Failed to ${action}; the answer is not understood`);
  return body.data;
}
