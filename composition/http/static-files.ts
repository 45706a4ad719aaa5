import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';

export const IMMUTABLE = 'public, max-age=31536000, immutable';

export function staticFiles(root: string, cacheControl: string): MiddlewareHandler {
  const serve = serveStatic({ root, precompressed: true });
  return async (context, next) => {
    const response = await serve(context, () => Promise.resolve());
    if (!response) return next();
    response.headers.set('Cache-Control', cacheControl);
    return response;
  };
}
