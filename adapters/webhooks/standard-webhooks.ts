import { createHmac } from 'node:crypto';
import { SECOND, type Clock } from '~/domain/shared/clock';
import { messageOf } from '~/domain/shared/faults';
import type { SendWebhook } from '~/domain/webhooks/webhook';

export const SECRET_PREFIX = 'whsec_';

const TIMEOUT_MS = 20 * SECOND;

export function keyOfSecret(secret: string): Buffer {
  return Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
}

/** Signs as Standard Webhooks 1.0 says, and follows no redirect. */
export function createWebhookSender(clock: Clock): SendWebhook {
  return async ({ url, secret }, { eventId, body }) => {
    const seconds = String(Math.floor(clock.now().getTime() / SECOND));
    const signature = createHmac('sha256', keyOfSecret(secret))
      .update(`${eventId}.${seconds}.${body}`)
      .digest('base64');
    const headers = {
      'content-type': 'application/json',
      'webhook-id': eventId,
      'webhook-timestamp': seconds,
      'webhook-signature': `v1,${signature}`,
    };
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((fault: Error) => {
      // "fetch failed" says nothing; its cause names the refusal.
      throw new Error(messageOf(fault.cause ?? fault) || fault.message);
    });
    await response.body?.cancel();
    return response.status;
  };
}
