import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { LeadRows, Leads } from '../leads';
import type { Subscriber } from '../subscriber';
import type { Subscriptions } from '../subscriptions';

export interface SubscriberSearch {
  /** Those who have confirmed, the newest first. */
  search(text: string, page: number): Promise<Paged<Subscriber>>;
}

export interface SubscriberList {
  search(actor: Actor, text: string, page: number): Promise<Result<Paged<Subscriber>, 'forbidden'>>;
  export(actor: Actor): Promise<Result<LeadRows, 'forbidden'>>;
  /** For someone who asks by mail or telephone. */
  unsubscribe(actor: Actor, id: string): Promise<Result<void, 'forbidden'>>;
}

interface Ports {
  readonly subscriberStore: SubscriberSearch;
  readonly subscriptions: Pick<Subscriptions, 'end'>;
  readonly leads: Pick<Leads, 'subscribers'>;
  readonly write: Write;
}

export function createSubscriberList({ subscriberStore, subscriptions, leads, write }: Ports): SubscriberList {
  return {
    search: async (actor, text, page) =>
      may(actor, 'manage-leads') ? ok(await subscriberStore.search(text, page)) : fail('forbidden'),

    async export(actor) {
      if (!may(actor, 'manage-leads')) return fail('forbidden');
      const rows = await leads.subscribers();
      return write<LeadRows, never>(actor, 'manage-leads', async (note) => {
        note({ action: 'export-subscribers', subject: `${rows.length - 1} subscribers` });
        return ok(rows);
      });
    },

    unsubscribe: (actor, id) =>
      write<void, never>(actor, 'manage-leads', async (note) => {
        await subscriptions.end(id);
        note({ action: 'unsubscribe', subject: `subscriber ${id}` });
        return ok();
      }),
  };
}
