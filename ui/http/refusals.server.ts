import { data, redirect, type MiddlewareFunction, type Params } from 'react-router';
import type { Redirect } from '~/domain/routing/reception';
import { refusedWith } from './refusal-statuses';
import { scopeOf, type RouterContext } from './request.server';

export interface RequestArguments {
  readonly context: RouterContext;
  readonly url: URL;
}

export function redirectResponse({ to, status }: Redirect): Response {
  // Escapes what a header cannot hold, and leaves alone what is escaped already.
  const location = to.replaceAll(/[^\x21-\x7E]+/g, (text) => encodeURIComponent(text.toWellFormed()));
  // The target may be another site, another language or a file, none of which the running page can show.
  return redirect(location, { status, headers: { 'X-Remix-Reload-Document': 'true' } });
}

/** Throw what this resolves with when nothing lives at the address: a stored redirect if there is one, else the 404 state. */
export async function notFound({ context, url }: RequestArguments): Promise<unknown> {
  const { services, visit } = scopeOf(context);
  const stored = await services.reception.storedRedirect(visit, url);
  return stored ? redirectResponse(stored) : data(`Page not found: ${url.pathname}`, refusedWith('notFound'));
}

/** Makes a route's validation check: when it fails, the visitor gets the 404 page. */
export function pageCheck(passes: (params: Params, context: RouterContext) => boolean): MiddlewareFunction<Response> {
  return ({ params, context, url }) => {
    if (!passes(params, context)) throw data(`Page Not Found: ${url.pathname}`, refusedWith('notFound'));
  };
}

export const mainSiteOnly = pageCheck((_params, context) => scopeOf(context).visit.site.isMain);

export interface PageArguments extends RequestArguments {
  readonly request: Request;
}

export function fileNotFound(): Response {
  return new Response('File not found', refusedWith('notFound'));
}
