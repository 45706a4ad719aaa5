import { data, redirect, type MiddlewareFunction } from 'react-router';
import { EDITOR, may, type Actor, type Permission } from '~/domain/access/actor';
import type { Result } from '~/domain/shared/result';
import { pathAt, type Place } from '~/domain/sites/addresses/address';
import { EDITOR_SEGMENT, SIGN_IN_SEGMENT } from '~/domain/sites/addresses/areas';
import { isLocalPath } from '~/domain/sites/addresses/link';
import { cookieHeader } from '~/ui/http/cookies.server';
import { refusedWith, type RefusalCode } from '~/ui/http/refusal-statuses';
import { mainSiteOnly, pageCheck, type PageArguments, type RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { STAFF_COOKIE } from '../http/staff-cookie';
import { SECTIONS, sectionsFor, type Section } from './sections';

function locked({ visit }: RequestScope): unknown {
  const refusal = { error: 'The editor area is locked' };
  return visit.segments[0] === 'api'
    ? Response.json(refusal, refusedWith('signedOut'))
    : data(refusal, refusedWith('signedOut'));
}

/** For what the shared password opens too. A stranger gets 401: JSON from an API, the way in within the editor area. */
export function requireEditor({ context }: Pick<RequestArguments, 'context'>): void {
  const scope = scopeOf(context);
  if (!scope.visitor.isEditor) throw scope.visitor.staff ? data(null, refusedWith('forbidden')) : locked(scope);
}

/** Within `requireEditor`, for a screen that not every editor may read. */
export function permittedOnly(permission: Permission): (args: Pick<RequestArguments, 'context'>) => void {
  return ({ context }) => {
    if (!may(scopeOf(context).actor, permission)) throw data(null, refusedWith('forbidden'));
  };
}

/** For a screen of named staff who hold any of these permissions. Its use cases still decide for themselves. */
export function staffOnly(...permissions: readonly Permission[]): (args: Pick<RequestArguments, 'context'>) => void {
  return ({ context }) => {
    const scope = scopeOf(context);
    const { staff } = scope.visitor;
    if (!staff) throw locked(scope);
    if (permissions.length > 0 && !permissions.some((permission) => may(staff, permission))) {
      throw data(null, refusedWith('forbidden'));
    }
  };
}

/** Whoever opens a screen that the shared password does not is led to sign in, and back. A script's request is not. */
export function leadToSignIn({ context, url, request }: PageArguments): void {
  const { visit, visitor } = scopeOf(context);
  const isOpened = request.method === 'GET' && (request.headers.get('sec-fetch-mode') ?? 'navigate') === 'navigate';
  const isThere = ({ path }: Section): boolean => path === visit.segments[1];
  if (visitor.staff || !isOpened || !SECTIONS.flat().some(isThere) || sectionsFor(EDITOR).flat().some(isThere)) return;
  const query = new URLSearchParams({ returnTo: url.pathname + url.search });
  throw redirect(`${editorAddress(visit, SIGN_IN_SEGMENT)}?${query.toString()}`);
}

/** The value, or else the refusal's status as the error page. */
export function orRefuse<Value>(outcome: Result<Value, RefusalCode>): Value {
  if (!outcome.ok) throw data(null, refusedWith(outcome.error));
  return outcome.value;
}

/** The loader of an API that only takes posts. */
export function refuseReading(): Response {
  return Response.json({ error: 'Expected a POST request' }, { status: 405, headers: { Allow: 'POST' } });
}

/** Without a page, the address up to where its id would stand. */
export function hygraphUrlOf({ context }: RequestArguments, pageId?: string): string | undefined {
  const { hygraphUrl, contentOwner } = scopeOf(context).services;
  if (contentOwner !== 'hygraph') return undefined;
  return pageId === undefined
    ? hygraphUrl.replace(/\{id\}.*/, '')
    : hygraphUrl.replace('{id}', encodeURIComponent(pageId));
}

export function editorAddress(place: Place, ...segments: readonly string[]): string {
  return pathAt(place, [EDITOR_SEGMENT, ...segments]);
}

/** The header that hands the browser its key or, without one, takes the key away. */
export function keyCookie({ context, url }: RequestArguments, key?: string): Record<string, string> {
  const { cookieName, keyLifetimeMs } = scopeOf(context).services.editorAccess;
  return { 'Set-Cookie': cookieHeader(url, cookieName, key ?? '', { lifetimeMs: key ? keyLifetimeMs : 0 }) };
}

/** The address asked for if it lies within the editor area, and else the area's root. */
export function returnAddressOf({ context, url }: RequestArguments, asked: string): string {
  const root = editorAddress(scopeOf(context).visit);
  const { pathname, search } = new URL(isLocalPath(asked) ? asked : root, url);
  return pathname.startsWith(root) ? pathname + search : root;
}

export function startAddressOf(place: Place, actor: Actor): string {
  const path = sectionsFor(actor)[0]?.[0]?.path;
  return editorAddress(place, ...(path ? [path] : []));
}

/** An unprefixed path such as /api/editor also fits a route that starts with :locale. */
export const IN_EDITOR_AREA = [
  mainSiteOnly,
  pageCheck(({ locale }, context) => locale === scopeOf(context).visit.locale.urlCode),
];

/** From then on a member of staff is known at public addresses too, where they preview drafts. */
export const markStaff: MiddlewareFunction<Response> = async ({ context, url }, next) => {
  const { visitor } = scopeOf(context);
  const response = await next();
  if (!visitor.staff || visitor.cookie(STAFF_COOKIE) !== undefined) return response;
  const marked = new Response(response.body, response);
  marked.headers.append('Set-Cookie', cookieHeader(url, STAFF_COOKIE, 'true'));
  return marked;
};
