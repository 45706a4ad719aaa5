import { parse as parseCookies } from 'cookie';
import type { MiddlewareHandler } from 'hono';
import { may, type Actor } from '~/domain/access/actor';
import type { SignedInUser, Visitor } from '~/domain/access/visitor';
import { SESSION_COOKIE } from '~/domain/identity/sessions';
import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import { STAFF_COOKIE } from '~/ui/http/staff-cookie';
import type { HttpEnv } from './http-app';
import type { SourceOf } from './proxies';

export type ReadCookie = Visitor['cookie'];
export type UserOfRequest = (cookie: ReadCookie, url: URL) => Promise<SignedInUser | undefined>;
export type IsEditorRequest = (cookie: ReadCookie) => boolean;
export type StaffOfRequest = (cookie: ReadCookie) => Promise<Actor | undefined>;

const EDITOR_AREA = new RegExp(`^/[^/]+/${EDITOR_SEGMENT}(?:[/.]|$)`, 'i');

/** Other requests are spared the look-up. */
export function mayBeStaff(cookie: ReadCookie, pathname = ''): boolean {
  return cookie(SESSION_COOKIE) !== undefined && (cookie(STAFF_COOKIE) !== undefined || EDITOR_AREA.test(pathname));
}

interface VisitorSources {
  readonly sourceOf: SourceOf;
  readonly userOfRequest: UserOfRequest;
  readonly isEditorRequest: IsEditorRequest;
  readonly staffOfRequest: StaffOfRequest;
  readonly publicOrigins: readonly string[];
}

/** Settles the public address and the visitor, once for everything after. */
export function identifyVisitor({
  sourceOf,
  userOfRequest,
  isEditorRequest,
  staffOfRequest,
  publicOrigins,
}: VisitorSources): MiddlewareHandler<HttpEnv> {
  const httpsHosts = new Set(
    publicOrigins
      .map((origin) => new URL(origin))
      .filter(({ protocol }) => protocol === 'https:')
      .map(({ host }) => host),
  );

  return async (context, next) => {
    const { address, host, isForwardedHttps } = sourceOf(context.env.incoming);
    const origin = `${isForwardedHttps || httpsHosts.has(host) ? 'https' : 'http'}://${host}`;
    if (!URL.canParse(origin)) return context.text('Bad Request: the host is not valid.', 400);
    const { pathname, search } = new URL(context.req.url);
    const url = new URL(new URL(origin).origin + pathname + search);

    const cookies = parseCookies(context.req.header('cookie') ?? '');
    const cookie: ReadCookie = (name) => cookies[name];
    let user: Promise<SignedInUser | undefined> | undefined;
    const staff = mayBeStaff(cookie, pathname) ? await staffOfRequest(cookie) : undefined;

    context.set('url', url);
    context.set('visitor', {
      address,
      cookie,
      staff,
      isEditor: isEditorRequest(cookie) || (staff !== undefined && may(staff, 'edit-content')),
      user: () => (user ??= userOfRequest(cookie, url)),
    });
    return next();
  };
}
