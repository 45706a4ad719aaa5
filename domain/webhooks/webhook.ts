import type { Timestamp } from '~/domain/shared/clock';
import type { Paged } from '~/domain/shared/paging';

export const EVENT_TYPES = ['enquiry.created', 'subscriber.confirmed', 'ticket.created'] as const;

export type EventType = (typeof EVENT_TYPES)[number];

export interface WebhookEvent {
  readonly type: EventType;
  /** The id of what was made. One key makes one event, however often it is announced. */
  readonly key: string;
  /** The address or the id of the person whom it tells of, by which an erasure finds it. */
  readonly about?: string;
  readonly data: object;
}

export interface WebhookTarget {
  /** Deliveries keep the name, so those that wait follow a corrected address. */
  readonly name: string;
  readonly url: string;
  readonly secret: string;
  readonly events: readonly EventType[];
}

/** One event on its way to one target. */
export interface Delivery {
  readonly eventId: string;
  readonly target: string;
  readonly type: EventType;
  readonly about?: string;
  readonly body: string;
  readonly createdAt: Timestamp;
  readonly attempts: number;
  /** Absent once it is delivered or given up. */
  readonly dueAt?: Timestamp;
  readonly deliveredAt?: Timestamp;
  /** The answer to the last attempt. */
  readonly reply?: string;
}

export type DeliveryKey = Pick<Delivery, 'eventId' | 'target'>;

export type DeliveryState = 'waiting' | 'retrying' | 'failed' | 'delivered';

export interface DeliveryQuery {
  readonly text: string;
  readonly onlyFailing: boolean;
  readonly page: number;
}

export interface DeliveryStore {
  /** One that is there already stays as it is. */
  add(delivery: Delivery): Promise<void>;
  /** Takes the one that has been due longest, counts the attempt, and hides it from other instances until `until`. */
  claim(target: string, now: Timestamp, until: Timestamp): Promise<Delivery | undefined>;
  /** Never brings back one that was erased meanwhile. */
  settle(key: DeliveryKey, outcome: Pick<Delivery, 'dueAt' | 'deliveredAt' | 'reply'>): Promise<void>;
  /** Starts its attempts anew. Whether it is there. */
  release(key: DeliveryKey, dueAt: Timestamp): Promise<boolean>;
  /** Newest first. */
  search(query: DeliveryQuery): Promise<Paged<Delivery>>;
  about(people: readonly string[]): Promise<Delivery[]>;
  removeEvent(eventId: string): Promise<void>;
  removeBefore(limits: { readonly delivered: Timestamp; readonly any: Timestamp }): Promise<void>;
}

/** Resolves with the receiver's status, or throws if it gave none. */
export type SendWebhook = (target: WebhookTarget, delivery: Delivery) => Promise<number>;

/** Without a full stop, which parts what is signed. */
export function eventIdOf({ type, key }: Pick<WebhookEvent, 'type' | 'key'>): string {
  return `${type}_${key}`.replaceAll(/[^\w-]/g, '_');
}

export function stateOfDelivery({ deliveredAt, dueAt, reply }: Delivery): DeliveryState {
  if (deliveredAt !== undefined) return 'delivered';
  if (dueAt === undefined) return 'failed';
  return reply === undefined ? 'waiting' : 'retrying';
}
