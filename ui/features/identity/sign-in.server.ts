import { data } from 'react-router';
import type { Visit } from '~/domain/content/visit';
import { BLANK_CALLBACK_PATH, CALLBACK_PATH, localPath } from '~/domain/identity/addresses';
import { HANDOVER_LIFETIME_MS } from '~/domain/identity/embedded/login';
import { ATTEMPT_LIFETIME_MS, type SignInWish } from '~/domain/identity/sign-in';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { addressFrom, placeOn } from '~/domain/sites/addresses/address';
import { cookieHeader } from '~/ui/http/cookies.server';
import { redirectResponse, type RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { AccessProblem } from './access-advice';
import { attemptCookieName, HANDOVER_COOKIE, withCookies } from './cookies.server';

export interface SignInOptions {
  /** A path on this origin. Without one it is the customer area's root. */
  readonly returnTo?: string;
  /** Asks for a login even if someone is signed in, with this email filled in. */
  readonly email?: string;
  /** The subject of an embedded account whose owner has just set its password, and is not asked for it again. */
  readonly newAccount?: string;
  /** For the hidden frame: the provider must answer without showing anything. */
  readonly silent?: boolean;
}

/** An address in the customer area, from whichever site the visitor is on. */
export function portalAddress(visit: Visit, ...segments: string[]): string {
  return addressFrom(visit, placeOn(visit.network, visit.network.main, visit), [visit.site.portalSegment, ...segments]);
}

export function documentRedirect(to: string, cookies: readonly string[] = []): Response {
  return withCookies(redirectResponse({ kind: 'redirect', to, status: 302 }), cookies);
}

/** Throw this to show the identity error page. */
export function identityError(detail: string, retry: string, status: number): unknown {
  return data({ kind: 'identity-error', detail, retry } satisfies AccessProblem, { status });
}

export function isIdentityOutage(error: unknown): error is ServiceUnavailable {
  return error instanceof ServiceUnavailable && error.service === 'identity';
}

/** Shows a provider's outage as the identity error page. */
export async function reportingOutage<Value>(retry: string, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    throw isIdentityOutage(error) ? identityError(error.message, retry, 503) : error;
  });
}

export async function departure({ context, url }: RequestArguments, wish: SignInWish): Promise<Response> {
  const { signInFlow } = scopeOf(context).services;
  const beginning = signInFlow.begin(wish);
  const { authorizationUrl, state, proof } = await (wish.prompt === 'none'
    ? beginning
    : reportingOutage(wish.returnTo, beginning));
  return documentRedirect(authorizationUrl, [
    cookieHeader(url, attemptCookieName(state), proof, { lifetimeMs: ATTEMPT_LIFETIME_MS }),
  ]);
}

/** The response that sends the browser to the identity provider. */
export async function signInResponse(args: RequestArguments, options: SignInOptions = {}): Promise<Response> {
  const { services, visit } = scopeOf(args.context);
  const { returnTo, email, newAccount, silent } = options;
  const isKnownHost = visit.network.origins.includes(args.url.origin);

  const response = await departure(args, {
    redirectUri: (isKnownHost ? args.url.origin : visit.site.origin) + (silent ? BLANK_CALLBACK_PATH : CALLBACK_PATH),
    returnTo: localPath(returnTo) ?? portalAddress(visit),
    locale: visit.locale.code,
    language: visit.locale.language,
    prompt: silent ? 'none' : (email ?? newAccount) !== undefined ? 'login' : undefined,
    loginHint: email,
    isFromUnknownHost: !isKnownHost,
  });
  if (!newAccount) return response;
  const pass = await services.embeddedLogin.handOver(newAccount);
  return withCookies(response, [cookieHeader(args.url, HANDOVER_COOKIE, pass, { lifetimeMs: HANDOVER_LIFETIME_MS })]);
}
