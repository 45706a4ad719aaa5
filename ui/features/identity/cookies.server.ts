import { SESSION_COOKIE } from '~/domain/identity/sessions';
import { DAY } from '~/domain/shared/clock';
import { cookieHeader } from '~/ui/http/cookies.server';
import { STAFF_COOKIE } from '~/ui/http/staff-cookie';
import { SIGNED_OUT_COOKIE } from './drafts';
import { INITIALS_COOKIE } from './initials-cookie';
import { LAST_SIGN_OUT_COOKIE } from './last-sign-out';

export const HANDOVER_COOKIE = 'millwright_handover';
/** Has the login screen confirm a reset that could not sign its owner in. */
export const NEW_PASSWORD_COOKIE = 'millwright_new_password';

/** One for each attempt, so that tabs can sign in side by side. */
export function attemptCookieName(state: string): string {
  return `millwright_attempt_${state.replaceAll(/[^\w-]/g, '').slice(0, 8)}`;
}

export function expiredCookie(url: URL, name: string): string {
  return cookieHeader(url, name, '', { lifetimeMs: 0 });
}

export function signedOutCookies(url: URL): string[] {
  return [
    ...[SESSION_COOKIE, INITIALS_COOKIE, STAFF_COOKIE].map((name) => expiredCookie(url, name)),
    cookieHeader(url, SIGNED_OUT_COOKIE, 'true', { lifetimeMs: 365 * DAY, readableByScript: true }),
    cookieHeader(url, LAST_SIGN_OUT_COOKIE, String(Date.now()), { lifetimeMs: 365 * DAY, readableByScript: true }),
  ];
}

export function withCookies(response: Response, cookies: readonly string[]): Response {
  for (const cookie of cookies) response.headers.append('Set-Cookie', cookie);
  return response;
}
