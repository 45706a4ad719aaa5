import type { Timestamp } from '~/domain/shared/clock';
import type { EventType } from '~/domain/webhooks/webhook';

export interface WebhookTables {
  webhook_deliveries: {
    event_id: string;
    target: string;
    type: EventType;
    about: string | null;
    created_at: Timestamp;
    attempts: number;
    due_at: Timestamp | null;
    delivered_at: Timestamp | null;
    reply: string | null;
    body: string;
  };
}
