import { z } from 'zod';
import { pageNumber, type Paged } from '~/domain/shared/paging';
import { SEVERITIES, TICKET_STATUSES, TICKET_TYPES, type Ticket, type TicketSummary } from './ticket';
import { maySee, scopeFor, type TicketUser } from './ticket-rules';
import type { TicketQuery, TicketStore } from './ticket-store';

const TICKETS_PER_PAGE = 20;
const LONGEST_SEARCH = 200;

const STATUS_FILTERS = ['all', 'unresolved', ...TICKET_STATUSES] as const;

/** A filter that is spelled wrongly is left out. */
const filterForm = z.object({
  text: z
    .string()
    .catch('')
    .transform((text) => text.slice(0, LONGEST_SEARCH).toWellFormed()),
  status: z.enum(STATUS_FILTERS).optional().catch(undefined),
  type: z.enum(TICKET_TYPES).optional().catch(undefined),
  severity: z.enum(SEVERITIES).optional().catch(undefined),
  machine: z.string().min(1).optional().catch(undefined),
  mine: z.union([z.boolean(), z.stringbool()]).catch(false),
  page: z
    .union([z.string(), z.number().transform(String)])
    .catch('')
    .transform(pageNumber),
});

export type TicketFilter = z.output<typeof filterForm>;

export interface TicketList {
  /** As it was understood. */
  readonly filter: TicketFilter & Required<Pick<TicketFilter, 'status'>>;
  readonly tickets: Paged<TicketSummary>;
}

export interface TicketQueries {
  /** A customer's tickets by their latest activity; for staff, the queue of what is unresolved. */
  list(user: TicketUser, filter: object): Promise<TicketList>;
  /** A customer's own tickets that wait for them; for staff, those that nobody has taken up. */
  countAwaiting(user: TicketUser): Promise<number>;
  /** Nothing for a ticket of another organization. */
  byId(user: TicketUser, id: string): Promise<Ticket | undefined>;
}

function statusesFor(status: TicketList['filter']['status']): TicketQuery['statuses'] {
  if (status === 'all') return undefined;
  return status === 'unresolved' ? TICKET_STATUSES.filter((other) => other !== 'closed') : [status];
}

export function createTicketQueries({ ticketStore }: { readonly ticketStore: TicketStore }): TicketQueries {
  return {
    async list(user, input) {
      const given = filterForm.parse(input);
      const filter = { ...given, status: given.status ?? (user.isEmployee ? 'unresolved' : 'all') };
      const { text, status, type, severity, machine, mine, page } = filter;
      const isQueue = user.isEmployee && status !== 'all' && status !== 'closed';
      const tickets = await ticketStore.search(user, {
        text,
        type,
        severity,
        page,
        scope: scopeFor(user),
        statuses: statusesFor(status),
        machineCode: machine,
        personId: mine ? user.id : undefined,
        order: isQueue ? 'urgency' : 'latestActivity',
        pageSize: TICKETS_PER_PAGE,
      });
      return { filter, tickets };
    },
    async countAwaiting(user) {
      const whose: Partial<TicketQuery> = user.isEmployee
        ? { statuses: ['open'] }
        : { statuses: ['waitingForCustomer'], personId: user.id };
      const query: TicketQuery = { ...whose, scope: scopeFor(user), order: 'urgency', page: 1, pageSize: 1 };
      return (await ticketStore.search(user, query)).total;
    },
    async byId(user, id) {
      const ticket = await ticketStore.byId(user, id);
      return ticket && maySee(user, ticket) ? ticket : undefined;
    },
  };
}
