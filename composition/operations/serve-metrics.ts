import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { METRICS_TYPE, type Metrics } from '~/adapters/metrics/prometheus-metrics';
import { ConfigurationError, messageOf } from '~/domain/shared/faults';
import type { Signer } from '~/domain/shared/signer';
import type { Endpoints, StartTask } from '../contributions';

const PATH = '/metrics';
const HEADERS = { 'Content-Type': METRICS_TYPE, 'Cache-Control': 'no-store' };

export function metricsForToken(metrics: Metrics, signer: Signer, token: string): Endpoints {
  return (app) => {
    app.get(PATH, async (context) =>
      signer.sameSecret(context.req.header('authorization') ?? '', `Bearer ${token}`)
        ? context.body(await metrics.report(), 200, HEADERS)
        : context.text('A bearer token is needed.', 401, { 'WWW-Authenticate': 'Bearer', 'Cache-Control': 'no-store' }),
    );
  };
}

export function metricsOnPort(metrics: Metrics, port: number, host: string): StartTask {
  const report = (response: ServerResponse): Promise<unknown> =>
    metrics.report().then(
      (text) => response.writeHead(200, HEADERS).end(text),
      () => response.writeHead(500).end(),
    );

  return async () => {
    const server = createServer(({ url }, response) => {
      if (url === PATH) void report(response);
      else response.writeHead(404).end();
    });
    await once(server.listen(port, host), 'listening').catch((error: unknown) => {
      throw new ConfigurationError(`METRICS_PORT ${port} cannot be used: ${messageOf(error)}`);
    });
    return async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    };
  };
}
