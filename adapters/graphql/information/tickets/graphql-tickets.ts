import type { ResultOf } from 'gql.tada';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { TICKET_STATUSES, type Message, type Ticket, type TicketSummary } from '~/domain/tickets/ticket';
import type { TicketStore } from '~/domain/tickets/ticket-store';
import type { InformationClient } from '../client';
import * as operations from './operations';

const MOST_NAMED = 100;

function summaryOf(summary: ResultOf<typeof operations.summaryFields>): TicketSummary {
  return { ...summary, machine: { ...summary.machine, code: summary.machine.code ?? undefined } };
}

function ticketOf({ summary, description, entries }: ResultOf<typeof operations.ticketFields>): Ticket {
  return {
    ...summaryOf(summary),
    description,
    entries: entries.map(({ message, isFromStaff, newStatus, closureReason }) => ({
      ...message,
      isFromStaff,
      newStatus: newStatus ?? undefined,
      closureReason: closureReason ?? undefined,
    })),
  };
}

function messageInput(message: Message): ResultOf<typeof operations.messageFields> {
  return { ...message, attachments: [...message.attachments] };
}

export function createGraphqlTickets({ asUser, asService }: InformationClient): TicketStore {
  return {
    async search(caller, { scope, statuses, ...query }) {
      const { tickets } = await asUser(caller, operations.ticketsQuery, {
        organizationIds: scope === 'all' ? null : [...scope],
        query: { ...query, statuses: statuses && [...statuses] },
      });
      return { ...tickets, items: tickets.items.map(summaryOf) };
    },
    async byId(caller, id) {
      const { ticket } = await asUser(caller, operations.ticketQuery, { id });
      return ticket ? ticketOf(ticket) : undefined;
    },
    async open(caller, { description, ...facts }) {
      const ticket = { ...facts, description: messageInput(description) };
      const { openTicket } = await asUser(caller, operations.openMutation, { ticket });
      return ticketOf(openTicket);
    },
    async append(caller, id, position, { isFromStaff, newStatus, closureReason, ...message }) {
      const entry = { isFromStaff, newStatus, closureReason, message: messageInput(message) };
      return (await asUser(caller, operations.appendMutation, { id, position, entry })).appendToTicket;
    },
    async handOver({ organizationId, leaverId, colleague: { id, name } }) {
      const variables = { organizationId, leaverId, colleague: { id, name } };
      return (await asService(operations.handOverMutation, variables)).handOverTickets;
    },
    async idsToHandOver({ organizationId, leaverId }) {
      const statuses = TICKET_STATUSES.filter((status) => status !== 'closed');
      const query = { statuses, personId: leaverId, order: 'urgency' as const, page: 1, pageSize: MOST_NAMED };
      try {
        const { tickets } = await asService(operations.ticketsQuery, { organizationIds: [organizationId], query });
        return tickets.items.filter(({ contact }) => contact.id === leaverId).map(({ id }) => id);
      } catch (fault) {
        // A service may list tickets for users alone. One that is down fails the handover itself.
        if (fault instanceof ServiceUnavailable) return [];
        throw fault;
      }
    },
  };
}
