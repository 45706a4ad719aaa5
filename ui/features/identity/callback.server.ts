import { SESSION_COOKIE } from '~/domain/identity/sessions';
import type { SignInFailure, SignInWish } from '~/domain/identity/sign-in';
import { ok, type Result } from '~/domain/shared/result';
import { cookieHeader } from '~/ui/http/cookies.server';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { attemptCookieName, expiredCookie } from './cookies.server';
import { INITIALS_COOKIE } from './initials-cookie';

interface SignedIn {
  readonly wish: SignInWish;
  readonly cookies: readonly string[];
}

/** Turns the provider's answer, which is in the query, into a session. */
export async function completeSignIn({ context, url }: RequestArguments): Promise<Result<SignedIn, SignInFailure>> {
  const { services, visitor } = scopeOf(context);
  const attemptCookie = attemptCookieName(url.searchParams.get('state') ?? '');
  const outcome = await services.signInFlow.complete({
    answer: url.searchParams,
    proof: visitor.cookie(attemptCookie),
    sessionId: visitor.cookie(SESSION_COOKIE),
  });
  if (!outcome.ok) return outcome;

  const { sessionId, wish } = outcome.value;
  const initials = (await services.sessions.current(sessionId))?.user.initials ?? '';
  const publicUrl = new URL(wish.redirectUri);
  const lifetimeMs = services.signInSettings.sessionLifetimeMs;
  const cookies = [
    cookieHeader(publicUrl, SESSION_COOKIE, sessionId, { lifetimeMs }),
    cookieHeader(publicUrl, INITIALS_COOKIE, initials, { lifetimeMs, readableByScript: true }),
    expiredCookie(publicUrl, attemptCookie),
  ];
  return ok({ wish, cookies });
}
