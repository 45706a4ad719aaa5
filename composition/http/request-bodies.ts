import { once } from 'node:events';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { BodyLimit } from '../contributions';
import { READING_METHODS } from './guards';
import type { HttpEnv } from './http-app';

const LARGEST_BODY_BYTES = 256 * 1024;
/** No field takes this much. But only the form's own page can refuse it and show again what was typed. */
const LARGEST_TYPED_FORM_BYTES = 2 * 1024 * 1024;
const SENT_BY_SCRIPT = /^\/api\/|(?:\.data|\/send)$/;
const DISCARD_MS = 250;

export function limitBodies(exceptions: readonly BodyLimit[]): MiddlewareHandler<HttpEnv> {
  return async (context, next) => {
    if (READING_METHODS.has(context.req.method)) return next();
    const exception = exceptions.find(
      ({ path, isForUploads, statesLength }) =>
        path.test(context.req.path) &&
        (!isForUploads || isUpload(context)) &&
        (!statesLength || context.req.header('content-length') !== undefined),
    )?.bytes;
    const isLongForm = exception === undefined && isLongTypedForm(context);
    const maxSize = exception ?? (isLongForm ? LARGEST_TYPED_FORM_BYTES : LARGEST_BODY_BYTES);
    const onError = (): Response =>
      context.text(`The request is larger than the limit of ${Math.floor(maxSize / 1024)} KB.`, 413);
    if (context.req.header('content-length') === undefined) {
      // Hono copies a request that states no length, and only a real `Request` can be copied.
      const { url, method, headers, body, signal } = context.req.raw;
      context.req.raw = new Request(url, { method, headers, body, signal, duplex: 'half' } as RequestInit);
    }
    return bodyLimit({ maxSize, onError })(context, async () => {
      await next();
      const { status, body, headers } = context.res;
      if (isLongForm && status === 400) context.res = new Response(body, { status: 413, headers });
    });
  };
}

function isUpload({ req }: Context<HttpEnv>): boolean {
  return req.header('content-length') !== undefined && /^multipart\/form-data/i.test(req.header('content-type') ?? '');
}

function isLongTypedForm({ req }: Context<HttpEnv>): boolean {
  return (
    Number(req.header('content-length')) > LARGEST_BODY_BYTES &&
    req.header('content-type')?.startsWith('application/x-www-form-urlencoded') === true &&
    !SENT_BY_SCRIPT.test(req.path)
  );
}

/**
 * A connection on which a refused body is still arriving cannot carry another request, and the answer must say so.
 * Closing it at once would cost a client that is still writing that answer, so the rest gets a moment to arrive.
 */
export const closeAfterUnreadBody: MiddlewareHandler<HttpEnv> = async (context, next) => {
  await next();
  const { incoming } = context.env;
  if (READING_METHODS.has(context.req.method) || (incoming.complete && context.res.status !== 413)) return;
  context.header('Connection', 'close');
  if (incoming.complete) return;
  const discarding = incoming.removeAllListeners('data').resume();
  await once(discarding, 'end', { signal: AbortSignal.timeout(DISCARD_MS) }).catch(() => undefined);
};
