import { randomBytes } from 'node:crypto';
import {
  isRouteErrorResponse,
  type EntryContext,
  type HandleErrorFunction,
  type RouterContextProvider,
} from 'react-router';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { contentSecurityPolicy } from './http/content-security-policy.server';
import { currentVisitContext, servicesContext } from './http/contexts';
import { withPublicDataBack } from './http/loader-data.server';
import { keepPrivate, policyOf } from './http/response-policy.server';
import { documentDataFor } from './shell/document-data.server';
import { NO_MENUS } from './shell/menu-markup';
import { menuMarkupFor } from './shell/menu-markup.server';
import { renderApplication, renderPublicPage } from './shell/render-document.server';
import { shellContext } from './shell/shell-data.server';

export default async function renderDocument(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const services = context.get(servicesContext);
  const data = await documentDataFor(context, new URL(request.url), entry.manifest.version, status);
  const texts = services.texts.i18nFor(data.language);
  const menus = (await context.get(shellContext))?.menus;
  const parts = {
    data,
    texts,
    entry: withPublicDataBack(entry, context),
    url: request.url,
    menus: menus ? menuMarkupFor(texts)(menus) : NO_MENUS,
  };

  const nonce = data.isApplication ? randomBytes(16).toString('hex') : undefined;
  // Everyone would read the nonce of a shared page.
  if (nonce) keepPrivate(context);
  const html = nonce ? await renderApplication(parts, nonce) : renderPublicPage(parts);

  const ownOrigins = context.get(currentVisitContext)?.network.origins ?? [];
  const { isFramable } = policyOf(context);
  headers.set('Content-Type', 'text/html; charset=utf-8');
  headers.set(
    'Content-Security-Policy',
    contentSecurityPolicy({ nonce, ownOrigins, sources: services.contentSources, isFramable }),
  );
  return new Response(Buffer.from(html), { status, headers });
}

/** Where a fault becomes HTTP: it is logged once, and a service that is down makes it a 503. */
export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  if (error instanceof ServiceUnavailable) policyOf(context).isServiceDown = true;
  context.get(servicesContext).logger.error('A request failed', { error });
};
