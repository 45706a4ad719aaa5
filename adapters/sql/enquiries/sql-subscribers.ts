import { sql } from 'kysely';
import type { SubscriberSearch } from '~/domain/enquiries/inbox/subscriber-list';
import type { Subscriber, SubscriberStore } from '~/domain/enquiries/subscriber';
import type { Database } from '../database';
import { holds } from '../folding';
import { pagedOf } from '../paging';
import type { EnquiryTables } from './tables';

function subscriberOf({ requested_at, confirmed_at, ...row }: EnquiryTables['subscribers']): Subscriber {
  return { ...row, requestedAt: requested_at, confirmedAt: confirmed_at ?? undefined };
}

export function createSqlSubscribers(database: Database): SubscriberStore & SubscriberSearch {
  const db = () => database.query<EnquiryTables>();
  const subscribers = () => db().selectFrom('subscribers').selectAll();

  return {
    async request({ id, email, language, page, requestedAt }) {
      const request = { language, page, requested_at: requestedAt };
      await db()
        .insertInto('subscribers')
        .values({ id, email, ...request })
        .onConflict((conflict) =>
          conflict.column('email').doUpdateSet(request).where('subscribers.confirmed_at', 'is', null),
        )
        .execute();
      return subscriberOf(await subscribers().where('email', '=', email).executeTakeFirstOrThrow());
    },
    async byId(id) {
      const row = await subscribers().where('id', '=', id).executeTakeFirst();
      return row && subscriberOf(row);
    },
    async byEmail(email) {
      const row = await subscribers().where('email', '=', email).executeTakeFirst();
      return row && subscriberOf(row);
    },
    async confirm(id, instant) {
      const { numUpdatedRows } = await db()
        .updateTable('subscribers')
        .set({ confirmed_at: instant })
        .where('id', '=', id)
        .where('confirmed_at', 'is', null)
        .executeTakeFirst();
      return numUpdatedRows > 0n;
    },
    async remove(id) {
      await db().deleteFrom('subscribers').where('id', '=', id).execute();
    },
    confirmed: async () =>
      (await subscribers().where('confirmed_at', 'is not', null).orderBy('confirmed_at').execute()).map(subscriberOf),
    async search(text, page) {
      const matching = subscribers()
        .where('confirmed_at', 'is not', null)
        .where(holds(sql.ref('email'), text.toLowerCase()));
      const found = await pagedOf(matching.orderBy('confirmed_at', 'desc').orderBy('id'), page);
      return { ...found, items: found.items.map(subscriberOf) };
    },

    async removeUnconfirmedBefore(instant) {
      await db()
        .deleteFrom('subscribers')
        .where('confirmed_at', 'is', null)
        .where('requested_at', '<', instant)
        .execute();
    },
  };
}
