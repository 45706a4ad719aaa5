import { serialize } from 'cookie';
import { SECOND } from '~/domain/shared/clock';

export interface CookieOptions {
  /** Without one, it lasts until the browser closes. 0 deletes it. */
  readonly lifetimeMs?: number;
  readonly readableByScript?: boolean;
}

/** A `Set-Cookie` value for the host that `url` was asked of. */
export function cookieHeader(
  url: URL,
  name: string,
  value: string,
  { lifetimeMs, readableByScript }: CookieOptions = {},
): string {
  return serialize(name, value, {
    path: '/',
    sameSite: 'lax',
    httpOnly: !readableByScript,
    secure: url.protocol === 'https:',
    maxAge: lifetimeMs === undefined ? undefined : Math.floor(lifetimeMs / SECOND),
  });
}
