import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import { DAY, HOUR, MINUTE, SECOND, timestamp, type Clock } from '~/domain/shared/clock';
import { messageOf } from '~/domain/shared/faults';
import type { Logger } from '~/domain/shared/logger';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import {
  eventIdOf,
  type Delivery,
  type DeliveryKey,
  type DeliveryQuery,
  type DeliveryStore,
  type SendWebhook,
  type WebhookEvent,
  type WebhookTarget,
} from './webhook';

export interface Announcer {
  /** Stores the event for each target that wants it, within the running transaction if there is one. */
  announce(event: WebhookEvent): Promise<void>;
  /** Takes it out of the log, delivered or not. */
  forget(event: Pick<WebhookEvent, 'type' | 'key'>): Promise<void>;
}

export interface Webhooks extends Announcer {
  readonly targetNames: readonly string[];
  /** Sends what is due for one target, until `stop` or the first failure. */
  deliver(target: WebhookTarget, stop?: { readonly aborted: boolean }): Promise<void>;
  log(actor: Actor, query: DeliveryQuery): Promise<Result<Paged<Delivery>, 'forbidden'>>;
  /** Under the same id, so a receiver that has it can tell. */
  resend(actor: Actor, key: DeliveryKey): Promise<Result<void, 'forbidden' | 'notFound'>>;
  forgetOld(): Promise<void>;
}

interface Ports {
  readonly deliveryStore: DeliveryStore;
  readonly sendWebhook: SendWebhook;
  readonly write: Write;
  readonly clock: Clock;
  readonly logger: Logger;
}

interface Rules {
  readonly targets: readonly WebhookTarget[];
  /** Of what was never delivered. */
  readonly retentionDays: number;
}

/** Between attempts: a week in all. */
const PAUSES_MS = [
  5 * SECOND,
  30 * SECOND,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  16 * HOUR,
  DAY,
  DAY,
  2 * DAY,
  2 * DAY,
];
const CLAIM_MS = MINUTE;
const LOG_DAYS = 30;

export function createWebhooks(
  { deliveryStore, sendWebhook, write, clock, logger }: Ports,
  { targets, retentionDays }: Rules,
): Webhooks {
  async function attempt(target: WebhookTarget, delivery: Delivery): Promise<boolean> {
    const status = await sendWebhook(target, delivery).catch(messageOf);
    const reply = typeof status === 'number' ? `HTTP ${status}` : status;
    if (typeof status === 'number' && status >= 200 && status < 300) {
      await deliveryStore.settle(delivery, { reply, deliveredAt: timestamp(clock) });
      return true;
    }
    const pauseMs = status === 410 ? undefined : PAUSES_MS[delivery.attempts - 1];
    await deliveryStore.settle(delivery, {
      reply,
      dueAt: pauseMs === undefined ? undefined : timestamp(clock, pauseMs),
    });
    logger.warn('A webhook was not delivered', { target: target.name, id: delivery.eventId, reply });
    return false;
  }

  return {
    targetNames: targets.map(({ name }) => name),

    async announce(event) {
      const { type, about, data } = event;
      const now = timestamp(clock);
      const body = JSON.stringify({ type, timestamp: now, data });
      for (const { name: target } of targets.filter(({ events }) => events.includes(type))) {
        await deliveryStore.add({
          eventId: eventIdOf(event),
          target,
          type,
          about,
          body,
          createdAt: now,
          attempts: 0,
          dueAt: now,
        });
      }
    },

    forget: (event) => deliveryStore.removeEvent(eventIdOf(event)),

    async deliver(target, stop) {
      while (!stop?.aborted) {
        const delivery = await deliveryStore.claim(target.name, timestamp(clock), timestamp(clock, CLAIM_MS));
        if (!delivery || !(await attempt(target, delivery))) return;
      }
    },

    log: async (actor, query) =>
      may(actor, 'manage-leads') ? ok(await deliveryStore.search(query)) : fail('forbidden'),

    resend: (actor, key) =>
      write<void, 'notFound'>(actor, 'manage-leads', async (note) => {
        const hasTarget = targets.some(({ name }) => name === key.target);
        if (!hasTarget || !(await deliveryStore.release(key, timestamp(clock)))) return fail('notFound');
        note({ action: 'resend-webhook', subject: key.eventId, detail: key.target });
        return ok();
      }),

    forgetOld: () =>
      deliveryStore.removeBefore({
        delivered: timestamp(clock, -LOG_DAYS * DAY),
        any: timestamp(clock, -retentionDays * DAY),
      }),
  };
}
