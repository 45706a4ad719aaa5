import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE, SECOND } from '~/domain/shared/clock';
import type { Dependencies } from '../dependencies';

const TIMEOUTS = {
  // Longer than the 60 s of common proxies, which would otherwise send requests down a connection as we close it.
  keepAliveTimeout: 65 * SECOND,
  // Node's five minutes are too few for a video from a phone on a shop floor.
  requestTimeout: 30 * MINUTE,
};
const IDLE_CHECK_MS = 50;

/** Resolves, once listening, with the way to stop: fail readiness, stop accepting, and let running requests finish. */
export async function startHttpServer(
  listener: RequestListener,
  { settings, shutdown }: Pick<Dependencies, 'settings' | 'shutdown'>,
): Promise<() => Promise<void>> {
  const { drainDelayMs, shutdownGraceMs } = settings.operations;
  const server = createServer(TIMEOUTS, listener).listen(settings.server.port, settings.server.host);
  await once(server, 'listening');

  return async () => {
    shutdown.abort();
    server.prependListener('request', (_request, response) => response.setHeader('Connection', 'close'));
    await pause(drainDelayMs);
    const closeIdle = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
    const deadline = setTimeout(() => server.closeAllConnections(), shutdownGraceMs);
    await once(server.close(), 'close');
    clearInterval(closeIdle);
    clearTimeout(deadline);
  };
}
