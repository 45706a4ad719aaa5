import type { IncomingMessage } from 'node:http';
import { parse as parseCookies } from 'cookie';
import { NEXT_RELEASE_PARAMETER } from '~/domain/routing/flags';
import { mayBeStaff, type IsEditorRequest, type ReadCookie } from '../http/identify-visitor';
import type { SourceOf } from '../http/proxies';

export interface PageAddresses {
  /** Nothing for a request that must not be answered from the page cache. */
  keyOfRequest(request: IncomingMessage): string | undefined;
  keyOf(url: URL): string;
  /** The same object if there is nothing to leave out. */
  withoutIgnored(url: URL, isEditor?: boolean): URL;
}

interface Sources {
  readonly sourceOf: SourceOf;
  readonly isEditorRequest: IsEditorRequest;
}

export const CACHE_PARAMETER = 'cache';

export function createPageAddresses(
  { sourceOf, isEditorRequest }: Sources,
  trackingParameters: readonly string[],
): PageAddresses {
  const ignored = [CACHE_PARAMETER, ...trackingParameters];
  const isIgnored = (name: string): boolean =>
    ignored.some((pattern) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern));

  function keptQuery(search: string, isEditor = false): string {
    const pairs = search.slice(1).split('&');
    const kept = pairs.filter((pair) => {
      const name = pair.replace(/=.*/, '');
      return name === NEXT_RELEASE_PARAMETER ? isEditor : !isIgnored(name);
    });
    return kept.length === pairs.length ? search : kept.length === 0 ? '' : `?${kept.join('&')}`;
  }

  /** A path holds no space, so no host can pass for part of one. */
  function keyOf(host: string, path: string, search: string): string {
    if (search === '') return `${path} ${host}`;
    const query = new URLSearchParams(keptQuery(search));
    query.sort();
    return `${path}${query.size > 0 ? '?' : ''}${query.toString()} ${host}`;
  }

  function isFromEditor(cookieHeader: string): boolean {
    const cookies = parseCookies(cookieHeader);
    const cookie: ReadCookie = (name) => cookies[name];
    return isEditorRequest(cookie) || mayBeStaff(cookie);
  }

  return {
    keyOfRequest(request) {
      const { method, url: target = '', headers } = request;
      if ((method !== 'GET' && method !== 'HEAD') || !target.startsWith('/') || target.includes('#')) return undefined;
      if (headers.cookie !== undefined && isFromEditor(headers.cookie)) return undefined;
      const queryAt = target.indexOf('?');
      const { host } = sourceOf(request);
      return queryAt === -1 ? keyOf(host, target, '') : keyOf(host, target.slice(0, queryAt), target.slice(queryAt));
    },
    keyOf: ({ host, pathname, search }) => keyOf(host, pathname, search),
    withoutIgnored(url, isEditor) {
      const search = keptQuery(url.search, isEditor);
      return search === url.search ? url : new URL(url.origin + url.pathname + search);
    },
  };
}
