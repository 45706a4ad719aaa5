import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { i18n } from 'i18next';
import type { ReactNode } from 'react';
import { renderToPipeableStream, renderToString } from 'react-dom/server';
import { ServerRouter, type EntryContext } from 'react-router';
import { NonceContext, type DocumentData } from '../frame/document-data';
import { RenderIslandContext } from '../kit/island';
import { PageScriptsContext } from './document';
import { DocumentProvider } from './document-provider';
import { MenuMarkupContext, type MenuMarkup } from './menu-markup';
import { islandRendererFor } from './render-islands.server';

export interface DocumentParts {
  readonly data: DocumentData;
  readonly texts: i18n;
  readonly menus: MenuMarkup;
  readonly entry: EntryContext;
  readonly url: string;
}

function provided({ data, texts, menus }: DocumentParts, routes: ReactNode): ReactNode {
  return (
    <DocumentProvider data={data} i18n={texts}>
      <MenuMarkupContext value={menus}>{routes}</MenuMarkupContext>
    </DocumentProvider>
  );
}

type Route = NonNullable<EntryContext['manifest']['routes'][string]>;

/** The router builds a tree of all the routes that it is given for each document, and renders only those that matched. */
function withMatchedRoutes(entry: EntryContext, change = (route: Route): Route => route): EntryContext {
  const { manifest, staticHandlerContext } = entry;
  const matched = staticHandlerContext.matches.flatMap(({ route: { id } }) => manifest.routes[id] ?? []);
  const routes = Object.fromEntries(matched.map((route) => [route.id, change(route)]));
  return { ...entry, manifest: { ...manifest, routes } };
}

/** The router marks with "#" a sheet that an island imports. The browser would add it again, last, and change which rules win. */
function withPlainSheets(route: Route): Route {
  return { ...route, css: route.css?.map((address) => address.replace(/#$/, '')) };
}

/** HTML with sleeping islands, and without loader data. */
export function renderPublicPage(parts: DocumentParts): string {
  const { data, texts, entry, url } = parts;
  const { hmr, entry: script } = entry.manifest;
  const context = { ...withMatchedRoutes(entry, withPlainSheets), serverHandoffStream: undefined };
  const routes = (
    <RenderIslandContext value={islandRendererFor(data, texts)}>
      <PageScriptsContext value={hmr ? [hmr.runtime, script.module] : [script.module]}>
        <ServerRouter context={context} url={url} />
      </PageScriptsContext>
    </RenderIslandContext>
  );
  return `<!DOCTYPE html>${renderToString(provided(parts, routes))}`;
}

/** Whole, not streamed, so that a fault while rendering still sets the status. */
export function renderApplication(parts: DocumentParts, nonce: string): Promise<string> {
  const routes = (
    <NonceContext value={nonce}>
      <ServerRouter context={withMatchedRoutes(parts.entry)} url={parts.url} nonce={nonce} />
    </NonceContext>
  );
  return new Promise((resolve, reject) => {
    const { pipe } = renderToPipeableStream(provided(parts, routes), {
      nonce,
      // No finished part may be held back for a script to move into place.
      progressiveChunkSize: Infinity,
      onAllReady: () => resolve(text(pipe(new PassThrough()))),
      onError: reject,
    });
  });
}
