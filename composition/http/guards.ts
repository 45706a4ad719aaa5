import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { decodePath } from '~/domain/routing/path';
import { isCrossSite } from '~/ui/http/cross-site';
import type { BodyLimit } from '../contributions';
import type { HttpEnv } from './http-app';

const LARGEST_BODY_BYTES = 256 * 1024;

const READING_METHODS = new Set(['GET', 'HEAD']);

export const refuseMalformedPaths: MiddlewareHandler<HttpEnv> = async (context, next) => {
  const path = decodePath(new URL(context.req.url).pathname);
  if (path.ok) return next();
  return path.error === 'too-long'
    ? context.text('The address is too long.', 414)
    : context.text('The address is malformed.', 400);
};

export const refuseCrossSiteWrites: MiddlewareHandler<HttpEnv> = async (context, next) => {
  const isRefused = !READING_METHODS.has(context.req.method) && isCrossSite(context.req.raw.headers, context.var.url);
  return isRefused ? context.text('Cross-site requests are refused.', 403) : next();
};

export function limitBodies(exceptions: readonly BodyLimit[]): MiddlewareHandler<HttpEnv> {
  return async (context, next) => {
    if (READING_METHODS.has(context.req.method)) return next();
    const maxSize = exceptions.find(({ path }) => path.test(context.req.path))?.bytes ?? LARGEST_BODY_BYTES;
    const onError = (): Response =>
      context.text(`The request is larger than the limit of ${Math.floor(maxSize / 1024)} KB.`, 413);
    if (context.req.header('content-length') === undefined) {
      // Hono copies a request that states no length, and only a real `Request` can be copied.
      const { url, method, headers, body, signal } = context.req.raw;
      context.req.raw = new Request(url, { method, headers, body, signal, duplex: 'half' } as RequestInit);
    }
    return bodyLimit({ maxSize, onError })(context, next);
  };
}
