import { sql } from 'kysely';
import type { Delivery, DeliveryKey, DeliveryStore } from '~/domain/webhooks/webhook';
import type { Database } from '../database';
import { holds } from '../folding';
import { pagedOf } from '../paging';
import type { WebhookTables } from './tables';

function deliveryOf(row: WebhookTables['webhook_deliveries']): Delivery {
  return {
    eventId: row.event_id,
    target: row.target,
    type: row.type,
    about: row.about ?? undefined,
    body: row.body,
    createdAt: row.created_at,
    attempts: row.attempts,
    dueAt: row.due_at ?? undefined,
    deliveredAt: row.delivered_at ?? undefined,
    reply: row.reply ?? undefined,
  };
}

export function createSqlDeliveries(database: Database): DeliveryStore {
  const db = () => database.query<WebhookTables>();
  const every = () => db().selectFrom('webhook_deliveries').selectAll();
  const updating = ({ eventId, target }: DeliveryKey) =>
    db().updateTable('webhook_deliveries').where('event_id', '=', eventId).where('target', '=', target);

  return {
    async add({ eventId, target, type, about, body, createdAt, attempts, dueAt }) {
      await db()
        .insertInto('webhook_deliveries')
        .values({ event_id: eventId, target, type, about, body, created_at: createdAt, attempts, due_at: dueAt })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    async claim(target, now, until) {
      const due = await every()
        .where('target', '=', target)
        .where('due_at', '<=', now)
        .orderBy('due_at')
        .limit(1)
        .executeTakeFirst();
      if (!due) return undefined;
      // Of two instances that read the same row, only one still finds its old count.
      const claimed = await updating(deliveryOf(due))
        .set({ attempts: due.attempts + 1, due_at: until })
        .where('attempts', '=', due.attempts)
        .returningAll()
        .executeTakeFirst();
      return claimed && deliveryOf(claimed);
    },

    async settle(key, { dueAt = null, deliveredAt = null, reply = null }) {
      await updating(key).set({ due_at: dueAt, delivered_at: deliveredAt, reply }).execute();
    },

    async release(key, dueAt) {
      const anew = { due_at: dueAt, delivered_at: null, reply: null, attempts: 0 };
      return (await updating(key).set(anew).executeTakeFirst()).numUpdatedRows > 0n;
    },

    async search({ text, onlyFailing, page }) {
      const matching = every()
        .$if(text !== '', (rows) =>
          rows.where(holds(sql`(lower(event_id) || ' ' || coalesce(about, ''))`, text.toLowerCase())),
        )
        .$if(onlyFailing, (rows) => rows.where('delivered_at', 'is', null).where('reply', 'is not', null))
        .orderBy('created_at', 'desc')
        .orderBy('event_id')
        .orderBy('target');
      const found = await pagedOf(matching, page);
      return { ...found, items: found.items.map(deliveryOf) };
    },

    about: async (people) =>
      (await every().where('about', 'in', people).orderBy('created_at').execute()).map(deliveryOf),

    async removeEvent(eventId) {
      await db().deleteFrom('webhook_deliveries').where('event_id', '=', eventId).execute();
    },

    async removeBefore({ delivered, any }) {
      await db()
        .deleteFrom('webhook_deliveries')
        .where((eb) => eb('delivered_at', '<', delivered).or('created_at', '<', any))
        .execute();
    },
  };
}
