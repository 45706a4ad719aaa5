import { randomBytes } from 'node:crypto';
import { Writable } from 'node:stream';
import type { ReactNode } from 'react';
import { renderToPipeableStream } from 'react-dom/server';
import {
  isRouteErrorResponse,
  ServerRouter,
  type EntryContext,
  type HandleErrorFunction,
  type RouterContextProvider,
} from 'react-router';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { NonceContext } from './frame/document-data';
import { contentSecurityPolicy } from './http/content-security-policy.server';
import { currentVisitContext, servicesContext } from './http/contexts';
import { keepPrivate, policyOf } from './http/response-policy.server';
import { i18nFor } from './i18n/texts.server';
import { RenderIslandContext } from './kit/island';
import { PageScriptsContext } from './shell/document';
import { documentDataFor } from './shell/document-data.server';
import { DocumentProvider } from './shell/document-provider';
import { MenuMarkupContext, NO_MENUS } from './shell/menu-markup';
import { menuMarkupFor } from './shell/menu-markup.server';
import { islandRendererFor } from './shell/render-islands.server';
import { shellContext } from './shell/shell-data.server';

export default async function renderDocument(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const { siteSettings, contentSources } = context.get(servicesContext);
  const data = await documentDataFor(context, new URL(request.url), entry.manifest, status);
  const i18n = i18nFor(siteSettings.company, data.language);
  const menus = (await context.get(shellContext))?.menus;
  const nonce = data.isApplication ? randomBytes(16).toString('hex') : undefined;
  if (nonce) keepPrivate(context);

  const { hmr, entry: script } = entry.manifest;
  const html = await renderWhole(
    <DocumentProvider data={data} i18n={i18n}>
      <MenuMarkupContext value={menus ? menuMarkupFor(i18n)(menus) : NO_MENUS}>
        {data.isApplication ? (
          <NonceContext value={nonce}>
            <ServerRouter context={withMatchedRoutesOnly(entry)} url={request.url} nonce={nonce} />
          </NonceContext>
        ) : (
          <RenderIslandContext value={islandRendererFor(data, i18n)}>
            <PageScriptsContext value={hmr ? [hmr.runtime, script.module] : [script.module]}>
              <ServerRouter context={forPublicPage(entry)} url={request.url} />
            </PageScriptsContext>
          </RenderIslandContext>
        )}
      </MenuMarkupContext>
    </DocumentProvider>,
    nonce,
  );

  const ownOrigins = context.get(currentVisitContext)?.network.origins ?? [];
  const { isFramable } = policyOf(context);
  headers.set('Content-Type', 'text/html; charset=utf-8');
  headers.set(
    'Content-Security-Policy',
    contentSecurityPolicy({ nonce, ownOrigins, sources: contentSources, isFramable }),
  );
  return new Response(html, { status, headers });
}

/** The router builds a tree of all the routes that it is given for each document, and renders only those that matched. */
function withMatchedRoutesOnly(entry: EntryContext): EntryContext {
  const { manifest, staticHandlerContext } = entry;
  const routes = Object.fromEntries(staticHandlerContext.matches.map(({ route: { id } }) => [id, manifest.routes[id]]));
  return { ...entry, manifest: { ...manifest, routes } };
}

/**
 * No loader data goes with it. The router also marks with "#" a style sheet that an island imports, and the browser
 * would then add it once more, last, and change which rules win.
 */
function forPublicPage(entry: EntryContext): EntryContext {
  const { manifest } = withMatchedRoutesOnly(entry);
  const routes = Object.entries(manifest.routes).map(
    ([id, route]) => [id, route && { ...route, css: route.css?.map((address) => address.replace(/#$/, '')) }] as const,
  );
  return { ...entry, manifest: { ...manifest, routes: Object.fromEntries(routes) }, serverHandoffStream: undefined };
}

/** Buffered, so that a fault while rendering still sets the status. */
function renderWhole(document: ReactNode, nonce?: string): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array[] = [];
    const sink = new Writable({
      write(chunk: Uint8Array, _encoding, done) {
        chunks.push(chunk);
        done();
      },
      final: () => resolve(Buffer.concat(chunks)),
    });
    const { pipe } = renderToPipeableStream(document, {
      nonce,
      // Nothing is streamed, so no finished part may be held back for a script to move into place.
      progressiveChunkSize: Infinity,
      onAllReady: () => void pipe(sink),
      onError: reject,
    });
  });
}

/** Where a fault becomes HTTP: it is logged once, and a service that is down makes it a 503. */
export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  if (error instanceof ServiceUnavailable) policyOf(context).isServiceDown = true;
  context.get(servicesContext).logger.error('A request failed', { error });
};
