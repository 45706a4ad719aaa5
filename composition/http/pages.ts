import type { IncomingHttpHeaders } from 'node:http';
import { RouterContextProvider, type RequestHandler, type ServerBuild } from 'react-router';
import type { Visitor } from '~/domain/access/visitor';
import { EVERYTHING_CHANGED } from '~/domain/content/content-changed';
import { nextReleaseFlag } from '~/domain/routing/flags';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import { servicesContext, visitorContext } from '~/ui/http/contexts';
import { withPublicDataSetAside } from '~/ui/http/loader-data.server';
import { withNamedSegments, type NamedSegments } from '~/ui/http/named-segments';
import { policyOf, PRIVATE } from '~/ui/http/response-policy.server';
import type { Dependencies } from '../dependencies';
import { CACHE_PARAMETER } from '../page-cache/page-addresses';
import type { Rendered } from '../page-cache/page-cache';
import { routeRequests } from './route-requests';
import { createTurns } from './take-turns';

export type LoadPages = ServerBuild | (() => Promise<ServerBuild>);

export interface PageRequest {
  readonly url: URL;
  readonly method: string;
  readonly headers: IncomingHttpHeaders;
  readonly visitor: Visitor;
  /** For its body, and to stop when the visitor leaves. */
  readonly sent?: Pick<Request, 'body' | 'signal'>;
}

export type RenderPage = (request: PageRequest) => Promise<Rendered>;

export async function loadBuiltPages(): Promise<ServerBuild> {
  return import('virtual:react-router/server-build');
}

function handlerFor(build: ServerBuild, segments: NamedSegments): RequestHandler {
  const routes = withPublicDataSetAside(withNamedSegments(build.routes, segments));
  const assets = { ...build.assets, routes: withNamedSegments(build.assets.routes, segments) };
  return routeRequests({ ...build, routes, assets }, import.meta.env.MODE);
}

export function createRenderer(pages: LoadPages, dependencies: Dependencies): RenderPage {
  const { dataCache, contentEvents, pageAddresses, settings } = dependencies;
  const handlerOf = memoizeByIdentity((build: ServerBuild) => handlerFor(build, dependencies.siteSettings.segments));
  const nextTurn = createTurns();

  const render: RenderPage = async (request) => {
    await nextTurn();
    // While the database is down, the texts at hand still word the error page.
    await dependencies.texts.upToDate().catch(() => undefined);
    const context = new RouterContextProvider();
    context.set(servicesContext, dependencies);
    context.set(visitorContext, request.visitor);
    const handle = handlerOf(typeof pages === 'function' ? await pages() : pages);
    const response = await handle(asSentByTheBrowser(request), context);
    const { isIncomplete, isServiceDown } = policyOf(context);
    return { response: isServiceDown && response.status === 500 ? asOutage(response) : response, isIncomplete };
  };

  /** One visitor's tracking parameters must not end up in the links of a page for all, but a redirect passes them on. */
  const renderUntracked: RenderPage = async (request) => {
    const url =
      request.method === 'GET' ? pageAddresses.withoutIgnored(request.url, request.visitor.isEditor) : request.url;
    const rendered = await render({ ...request, url });
    const { headers } = rendered.response;
    return url !== request.url && headers.has('location') && !headers.has('set-cookie') ? render(request) : rendered;
  };

  return async (request) => {
    const { url, visitor } = request;
    const command = visitor.isEditor ? url.searchParams.get(CACHE_PARAMETER) : null;
    if (command === 'clear') await contentEvents.raise(EVERYTHING_CHANGED);
    if (command === 'false') return dataCache.inMode('bypass', () => renderUntracked(request));
    return nextReleaseFlag(url.searchParams, visitor, settings.sites.nextReleaseCookie).isOn
      ? dataCache.inMode('next-release', () => renderUntracked(request))
      : renderUntracked(request);
  };
}

/** Here and not in middleware, which never sees the answer when a route without a page fails before its loader. */
function asOutage({ body, headers }: Response): Response {
  const response = new Response(body, { status: 503, headers });
  response.headers.set('Retry-After', '30');
  response.headers.set('Cache-Control', PRIVATE);
  return response;
}

/** Behind a proxy, React Router would compare the browser's `Origin` with our inner address and refuse every action. */
function asSentByTheBrowser({ url, method, headers: received, sent }: PageRequest): Request {
  const headers: Record<string, string> = { host: url.host };
  for (const [name, value] of Object.entries(received)) {
    if (name !== 'host' && name !== 'x-forwarded-host') headers[name] = String(value);
  }
  const body = method === 'GET' || method === 'HEAD' ? undefined : sent?.body;
  return new Request(url, { method, headers, body, signal: sent?.signal, duplex: 'half' } as RequestInit);
}
