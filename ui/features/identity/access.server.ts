import { data } from 'react-router';
import { serviceStatus, type Service } from '~/domain/identity/service-status';
import { SESSION_COOKIE, type LiveSession } from '~/domain/identity/sessions';
import type { SignedInUser } from '~/domain/shared/visitor';
import { redirectResponse, type RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { keepPrivate } from '~/ui/http/response-policy.server';
import type { AccessProblem } from './access-problem';
import { expiredCookie, withCookies } from './cookies.server';
import { INITIALS_COOKIE } from './initials-cookie';
import { portalAddress, reportingOutage, signInResponse } from './sign-in.server';

export interface AccessArguments extends RequestArguments {
  readonly request: Request;
}

async function demandSignIn(args: AccessArguments): Promise<unknown> {
  const { request, url } = args;
  if (url.pathname.startsWith('/api/')) return data({ error: 'User authentication is required' }, { status: 401 });
  const returnTo = url.pathname + url.search;
  // The router's own requests may be prefetches, so they only ask for the document, which starts the attempt.
  const isForRouter = new URL(request.url).pathname.endsWith('.data');
  const response = isForRouter
    ? redirectResponse({ kind: 'redirect', to: returnTo, status: 302 })
    : await signInResponse(args, { returnTo });
  return withCookies(response, [expiredCookie(url, INITIALS_COOKIE)]);
}

async function required<Value>(args: AccessArguments, lookUp: Promise<Value | undefined>): Promise<Value> {
  keepPrivate(args.context);
  const found = await reportingOutage(args.url.pathname + args.url.search, lookUp);
  if (!found) throw await demandSignIn(args);
  return found;
}

/** Anyone else is sent to sign in and back again, or gets 401 beneath `/api/`. */
export function requireUser(args: AccessArguments): Promise<SignedInUser> {
  return required(args, scopeOf(args.context).visitor.user());
}

/** For the account's own screens, which need the tokens and the whole profile. */
export function requireSession(args: AccessArguments): Promise<LiveSession> {
  const { services, visitor } = scopeOf(args.context);
  return required(args, services.sessions.current(visitor.cookie(SESSION_COOKIE)));
}

/** Throw this for the 403 state. It leads to the dashboard, where access can be requested. */
export function forbidden({ context }: RequestArguments, service?: Service): unknown {
  const { visit } = scopeOf(context);
  const problem: AccessProblem = {
    kind: 'forbidden',
    dashboard: portalAddress(visit) + (service ? `#${service}` : ''),
    canRequest: service !== undefined && service !== 'delegatedAdmin',
  };
  return data(problem, { status: 403 });
}

export async function requireService(args: AccessArguments, service: Service): Promise<SignedInUser> {
  const user = await requireUser(args);
  const status = serviceStatus(service, user.roles, scopeOf(args.context).services.roleNames);
  if (status !== 'active') throw forbidden(args, service);
  return user;
}

/** By the role's name in the claim, as a protected page gives it. */
export async function requireRole(args: AccessArguments, roleName: string): Promise<SignedInUser> {
  const user = await requireUser(args);
  const { brandPortal } = scopeOf(args.context).services.roleNames;
  if (!user.roles.includes(roleName)) throw forbidden(args, roleName === brandPortal ? 'brandPortal' : undefined);
  return user;
}
