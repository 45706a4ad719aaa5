import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';

export const IMMUTABLE = 'public, max-age=31536000, immutable';

/** Answers 404 itself, so that a missing file never reaches the renderer. */
export function staticFiles(root: string, cacheControl: string): MiddlewareHandler {
  const serve = serveStatic({ root, precompressed: true });
  return async (context) => {
    const response = await serve(context, () => Promise.resolve());
    if (!response) return context.text('Not found', 404, { 'Cache-Control': 'no-store' });
    response.headers.set('Cache-Control', cacheControl);
    return response;
  };
}
