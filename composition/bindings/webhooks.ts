import { createSqlDeliveries } from '~/adapters/sql/webhooks/sql-deliveries';
import { createWebhookSender } from '~/adapters/webhooks/standard-webhooks';
import { HOUR } from '~/domain/shared/clock';
import type { TicketStore } from '~/domain/tickets/ticket-store';
import type { DeliveryStore } from '~/domain/webhooks/webhook';
import { createWebhooks, type Announcer, type Webhooks } from '~/domain/webhooks/webhooks';
import { webhookTargetsOf } from '../settings/webhooks';
import { from, type Area } from '../wiring';

export interface WebhooksDependencies {
  deliveryStore: DeliveryStore;
  webhooks: Webhooks;
}

declare module '../dependencies' {
  interface Dependencies extends WebhooksDependencies {}
}

const DELIVERY_POLL_MS = 500;

/** The same store, which announces each ticket that is opened through it. It may be a maintainer's class. */
export function announcingTickets(store: TicketStore, webhooks: Announcer): TicketStore {
  const open: TicketStore['open'] = async (...given) => {
    const ticket = await store.open(...given);
    const { id, createdAt, subject, type, severity, organization, location, contact, machine, description } = ticket;
    const facts = { id, createdAt, subject, type, severity, organization, location, contact };
    // A label's code opens the machine's page, so it stays here.
    const data = {
      ...facts,
      machine: { name: machine.name, serialNumber: machine.serialNumber },
      text: description.text,
    };
    await webhooks.announce({ type: 'ticket.created', key: id, about: contact.id, data });
    return ticket;
  };
  return new Proxy(store, {
    get(_store, name) {
      const member: unknown = name === 'open' ? open : Reflect.get(store, name);
      return typeof member === 'function' ? member.bind(store) : member;
    },
  });
}

export const webhooksArea: Area<WebhooksDependencies> = {
  provides: {
    deliveryStore: from(['database'], ({ database }) => createSqlDeliveries(database)),
    webhooks: from(['settings', 'deliveryStore', 'write', 'clock', 'logger'], ({ settings, ...ports }) =>
      createWebhooks(
        { ...ports, sendWebhook: createWebhookSender(ports.clock) },
        { targets: webhookTargetsOf(settings.webhooks), retentionDays: settings.enquiries.retentionDays },
      ),
    ),
  },

  // A job for each target, so that a slow one holds up no other.
  jobs: from(['settings', 'webhooks', 'shutdown'], ({ settings, webhooks, shutdown }) => [
    ...webhookTargetsOf(settings.webhooks).map((target) => ({
      name: `webhooks to ${target.name}`,
      everyMs: DELIVERY_POLL_MS,
      run: () => webhooks.deliver(target, shutdown.signal),
    })),
    { name: 'old webhooks', everyMs: HOUR, run: () => webhooks.forgetOld() },
  ]),
};
