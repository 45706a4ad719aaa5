import { z } from 'zod';
import type { HandoverLog } from '~/domain/directory/ticket-handover';
import { HOUR, timestamp, type Clock } from '~/domain/shared/clock';
import { pageNumber, type Paged } from '~/domain/shared/paging';
import { choiceFilters } from './choice-schemas';
import { contactChangesOf, type ContactChange } from './contact-changes';
import {
  CHOICE_NAMES,
  choicesOf,
  replyOwedSince,
  summaryOf,
  TICKET_STATUSES,
  type Ticket,
  type TicketSummary,
} from './ticket';
import { maySee, scopeFor, type TicketUser } from './ticket-rules';
import type { TicketQuery, TicketStore } from './ticket-store';

const TICKETS_PER_PAGE = 20;
const LONGEST_SEARCH = 200;

const STATUS_FILTERS = ['all', 'unresolved', ...TICKET_STATUSES] as const;

/** A filter that is spelled wrongly is left out. */
export const ticketFilterForm = z.object({
  text: z
    .string()
    .catch('')
    .transform((text) => text.slice(0, LONGEST_SEARCH).toWellFormed()),
  status: z.enum(STATUS_FILTERS).optional().catch(undefined),
  ...choiceFilters,
  machine: z.string().min(1).optional().catch(undefined),
  mine: z.union([z.boolean(), z.stringbool()]).catch(false),
  page: z
    .union([z.string(), z.number().transform(String)])
    .catch('')
    .transform(pageNumber),
});

export type TicketFilter = z.output<typeof ticketFilterForm>;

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
  contactChanges(ticket: Ticket): Promise<ContactChange[]>;
  /** Whether the promised reply is late. */
  isOverdue(user: TicketUser, ticket: TicketSummary, replyHours: number): Promise<boolean>;
}

interface Ports {
  readonly ticketStore: TicketStore;
  readonly handoverLog: HandoverLog;
  readonly clock: Clock;
}

export function statusesFor(status: TicketList['filter']['status']): TicketQuery['statuses'] {
  if (status === 'all') return undefined;
  return status === 'unresolved' ? TICKET_STATUSES.filter((other) => other !== 'closed') : [status];
}

export const numberIn = (text: string): string | undefined => /^#?(\d+)$/.exec(text.normalize('NFKC').trim())?.[1];

/** The queue holds what is not closed, but whoever types a number wants that ticket in any state. */
function statusMeant({ status, text }: TicketFilter, user: TicketUser): TicketList['filter']['status'] {
  if (status === 'unresolved' && numberIn(text)) return 'all';
  return status ?? (user.isEmployee && text === '' ? 'unresolved' : 'all');
}

export function createTicketQueries({ ticketStore, handoverLog, clock }: Ports): TicketQueries {
  const byId: TicketQueries['byId'] = async (user, id) => {
    const ticket = await ticketStore.byId(user, id);
    return ticket && maySee(user, ticket) ? ticket : undefined;
  };

  /** Other tickets may mention the number, or have it in a serial number. */
  async function withNumberedFirst(
    user: TicketUser,
    text: string,
    found: Paged<TicketSummary>,
  ): Promise<Paged<TicketSummary>> {
    const number = numberIn(text);
    const numbered = number && found.total > 1 ? await byId(user, number) : undefined;
    if (!numbered) return found;
    const others = found.items.filter(({ id }) => id !== numbered.id);
    return { ...found, items: found.page === 1 ? [summaryOf(numbered), ...others] : others };
  }

  return {
    byId,
    async list(user, input) {
      const given = ticketFilterForm.parse(input);
      const filter = { ...given, status: statusMeant(given, user) };
      const { text, status, machine, mine, page } = filter;
      const isQueue = user.isEmployee && status !== 'all' && status !== 'closed';
      const tickets = await ticketStore.search(user, {
        text,
        ...choicesOf(filter),
        page,
        scope: scopeFor(user),
        statuses: statusesFor(status),
        machineCode: machine,
        personId: mine ? user.id : undefined,
        order: isQueue ? 'urgency' : 'latestActivity',
        pageSize: TICKETS_PER_PAGE,
      });
      const isNarrowed = status !== 'all' || mine || machine !== undefined || CHOICE_NAMES.some((name) => filter[name]);
      return { filter, tickets: isNarrowed ? tickets : await withNumberedFirst(user, text, tickets) };
    },
    async countAwaiting(user) {
      const whose: Partial<TicketQuery> = user.isEmployee
        ? { statuses: ['open'] }
        : { statuses: ['waitingForCustomer'], personId: user.id };
      const query: TicketQuery = { ...whose, scope: scopeFor(user), order: 'urgency', page: 1, pageSize: 1 };
      return (await ticketStore.search(user, query)).total;
    },
    async contactChanges(ticket) {
      return contactChangesOf(ticket, await handoverLog.within([ticket.organization.id]));
    },
    async isOverdue(user, { id, status, isAnswered, createdAt, updatedAt }, replyHours) {
      const due = timestamp(clock, -replyHours * HOUR);
      if (status === 'closed' || createdAt >= due || (isAnswered && status !== 'open')) return false;
      if (updatedAt === createdAt && !isAnswered) return true;
      // Only its entries tell whether it was reopened.
      const ticket = await byId(user, id);
      return ((ticket && replyOwedSince(ticket)) ?? due) < due;
    },
  };
}
