import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const KEY = Buffer.from('a key for tests, of 32 bytes....');

export interface ReceivedWebhook {
  readonly id: string;
  readonly isSigned: boolean;
  readonly type: string;
  readonly data: Record<string, unknown>;
}

/** A CRM on loopback that checks signatures as Standard Webhooks tells receivers to. Set `status` to make it fail. */
export async function startWebhookReceiver() {
  const received: ReceivedWebhook[] = [];
  const answer = { status: 204 };
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const [id, seconds] = [String(request.headers['webhook-id']), String(request.headers['webhook-timestamp'])];
      const expected = `v1,${createHmac('sha256', KEY).update([id, seconds, body].join('.')).digest('base64')}`;
      received.push({ id, isSigned: request.headers['webhook-signature'] === expected, ...JSON.parse(body) });
      response.writeHead(answer.status, { location: '/elsewhere' }).end();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    received,
    answer,
    environment: {
      WEBHOOK_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
      WEBHOOK_SECRET: `whsec_${KEY.toString('base64')}`,
    },
    stop: () => server.close().closeAllConnections(),
  };
}
