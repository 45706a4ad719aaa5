import { ServiceUnavailable } from '~/domain/shared/faults';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** A request to the identity provider. No answer is a fault. */
export async function reach(url: string, init: RequestInit, send: Fetch = fetch): Promise<Response> {
  return send(url, { redirect: 'manual', ...init }).catch((cause: unknown) => {
    const isTimeout = cause instanceof Error && cause.name === 'TimeoutError';
    throw new ServiceUnavailable('identity', isTimeout ? 'Authorization timed out' : 'Failed to fetch', { cause });
  });
}

export function unavailable(action: string, status: number): ServiceUnavailable {
  return new ServiceUnavailable('identity', `Failed to ${action}; received ${status}`);
}

/** Sends what is meant for the public origin to this process, which may not know itself by that name. */
export function overLoopback(listening: { readonly host: string; readonly port: number }): Fetch {
  const host = { '0.0.0.0': '127.0.0.1', '::': '::1' }[listening.host] ?? listening.host;
  const origin = `http://${host.includes(':') ? `[${host}]` : host}:${listening.port}`;
  return (url, init) => {
    const { pathname, search } = new URL(url);
    return fetch(origin + pathname + search, init);
  };
}
