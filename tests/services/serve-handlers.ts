import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { getResponse, type RequestHandler } from 'msw';

/** Answers real HTTP on loopback with MSW handlers that are written for `origin`. */
export async function serveHandlers(origin: string, handlers: RequestHandler[]): Promise<Server> {
  async function answer({ url, method, headers, body }: Request): Promise<Response> {
    const { pathname, search } = new URL(url);
    const init = { method, headers, body, duplex: 'half' };
    const response = await getResponse(handlers, new Request(origin + pathname + search, init));
    return response ?? new Response(`No stand-in answers ${method} ${pathname}`, { status: 404 });
  }

  const listener = getRequestListener(answer, {
    overrideGlobalObjects: false,
    errorHandler(fault) {
      const text = fault instanceof Error ? fault.stack : String(fault);
      process.stderr.write(`${text}\n`);
      return new Response(text, { status: 500 });
    },
  });
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(Number(new URL(origin).port), '127.0.0.1'), 'listening');
  return server;
}
