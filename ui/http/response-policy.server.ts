import { condensed } from '~/domain/content/cache-tags';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import type { RouterContext } from './request.server';

/** What the loaders of one request have said about its response. Private unless one shares it and none objects. */
export interface ResponsePolicy {
  readonly cacheTags: Set<string>;
  /** Those of the pages that were looked up, which count if the response is shared. */
  readonly pageTags: Set<string>;
  isKeptPrivate: boolean;
  /** The page cache then prefers an older copy that is whole. */
  isIncomplete: boolean;
  /** Whether our own origins may show it in a frame. */
  isFramable: boolean;
  /** Its address holds the site's token, which analytics must not learn. */
  hasSecretAddress: boolean;
  /** Turns a 500 into a 503. */
  isServiceDown: boolean;
}

export const policyOf = memoizeByIdentity((_context: RouterContext): ResponsePolicy => ({
  cacheTags: new Set(),
  pageTags: new Set(),
  isKeptPrivate: false,
  isIncomplete: false,
  isFramable: false,
  hasSecretAddress: false,
  isServiceDown: false,
}));

/** Says that the response is the same for everyone. The tags name what it was made from: `content`, `products`, and any of `cache-tags.ts`. */
export function sharePublicly(context: RouterContext, ...tags: readonly [string, ...string[]]): void {
  for (const tag of tags) policyOf(context).cacheTags.add(tag);
}

export function keepPrivate(context: RouterContext): void {
  policyOf(context).isKeptPrivate = true;
}

/** For a page that lacks a part because its source failed: still worth showing, but not worth caching. */
export function markIncomplete(context: RouterContext): void {
  keepPrivate(context);
  policyOf(context).isIncomplete = true;
}

function isShared(context: RouterContext, method: string, status: number): boolean {
  const { cacheTags, isKeptPrivate } = policyOf(context);
  return cacheTags.size > 0 && !isKeptPrivate && (method === 'GET' || method === 'HEAD') && status === 200;
}

export const PRIVATE = 'private, no-store';
const SHARED = 'public, max-age=0, s-maxage=60, stale-if-error=86400';
// Browsers follow stale-while-revalidate too, and would show a page from before a release. Only CDNs read this (RFC 9213).
const SHARED_BY_CDN = 'max-age=60, stale-while-revalidate=600, stale-if-error=86400';

/** A route that sets `Cache-Control` itself keeps it, unless something made the response private. */
export function applyCachePolicy(context: RouterContext, request: Request, { headers, status }: Response): void {
  const { cacheTags, pageTags, isKeptPrivate } = policyOf(context);
  if (isKeptPrivate || headers.has('Set-Cookie')) {
    headers.set('Cache-Control', PRIVATE);
  } else if (isShared(context, request.method, status)) {
    if (!headers.has('Cache-Control')) {
      headers.set('Cache-Control', SHARED);
      headers.set('CDN-Cache-Control', SHARED_BY_CDN);
    }
    headers.set('Cache-Tag', condensed(new Set([...cacheTags, ...pageTags])).join(','));
  } else if (!headers.has('Cache-Control')) {
    headers.set('Cache-Control', PRIVATE);
  }
}
