import { data } from 'react-router';
import { mayUse, type Service } from '~/domain/access/services';
import type { SignedInUser } from '~/domain/access/visitor';
import { SESSION_COOKIE, type LiveSession } from '~/domain/identity/sessions';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { redirectResponse, type PageArguments, type RequestArguments } from '~/ui/http/refusals.server';
import { isDataRequest, scopeOf } from '~/ui/http/request.server';
import { keepPrivate } from '~/ui/http/response-policy.server';
import type { AccessAdvice, AccessProblem } from './access-advice';
import { expiredCookie, withCookies } from './cookies.server';
import { INITIALS_COOKIE } from './initials-cookie';
import { portalAddress, reportingOutage, signInResponse } from './sign-in.server';

async function demandSignIn(args: PageArguments): Promise<unknown> {
  const { request, url } = args;
  if (url.pathname.startsWith('/api/'))
    return data({ error: 'User authentication is required' }, refusedWith('signedOut'));
  const returnTo = url.pathname + url.search;
  // The router's own requests may be prefetches, so they only ask for the document, which starts the attempt.
  const isForRouter = isDataRequest(request);
  const response = isForRouter
    ? redirectResponse({ kind: 'redirect', to: returnTo, status: 302 })
    : await signInResponse(args, { returnTo });
  return withCookies(response, [expiredCookie(url, INITIALS_COOKIE)]);
}

async function required<Value>(args: PageArguments, lookUp: Promise<Value | undefined>): Promise<Value> {
  keepPrivate(args.context);
  const found = await reportingOutage(args.url.pathname + args.url.search, lookUp);
  if (!found) throw await demandSignIn(args);
  return found;
}

/** Anyone else is sent to sign in and back again, or gets 401 beneath `/api/`. */
export function requireUser(args: PageArguments): Promise<SignedInUser> {
  return required(args, scopeOf(args.context).visitor.user());
}

/** For the account's own screens, which need the tokens and the whole profile. */
export function requireSession(args: PageArguments): Promise<LiveSession> {
  const { services, visitor } = scopeOf(args.context);
  return required(args, services.sessions.current(visitor.cookie(SESSION_COOKIE)));
}

/** Throw this for the 403 state. It leads to the dashboard. */
export function forbidden({ context }: RequestArguments, advice: AccessAdvice = 'ask', anchor = ''): unknown {
  const problem: AccessProblem = {
    kind: 'forbidden',
    dashboard: portalAddress(scopeOf(context).visit) + anchor,
    advice,
  };
  return data(problem, refusedWith('forbidden'));
}

/** Advises what the service's tile on the dashboard will allow. */
export async function withoutService(args: RequestArguments, user: SignedInUser, service: Service): Promise<unknown> {
  const { services, visit } = scopeOf(args.context);
  const tile = (await services.dashboard.overview(user, visit)).tiles.find((one) => one.service === service);
  const canRequest = tile?.registrationAddress !== undefined || (tile?.isRequestable && user.organizations.length > 0);
  return forbidden(args, tile?.status === 'pending' ? 'pending' : canRequest ? 'request' : 'ask', `#${service}`);
}

export async function requireService(args: PageArguments, service: Service): Promise<SignedInUser> {
  const user = await requireUser(args);
  if (!mayUse(user, service)) throw await withoutService(args, user, service);
  return user;
}

/** By the role's name in the claim, as a protected page gives it. */
export async function requireRole(args: PageArguments, roleName: string): Promise<SignedInUser> {
  const user = await requireUser(args);
  if (user.roles.includes(roleName)) return user;
  const application = scopeOf(args.context).services.roleNames.applications.find(({ role }) => role === roleName);
  throw application ? await withoutService(args, user, application.id) : forbidden(args);
}
