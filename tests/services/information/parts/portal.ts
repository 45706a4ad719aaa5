import { GraphQLError } from 'graphql';
import type { Handover } from '~/domain/directory/ticket-handover';
import { isOpenTo } from '~/domain/documents/document';
import { revisionOf } from '~/domain/documents/listing';
import type { Machine } from '~/domain/machines/machine';
import type { Message, NewTicket, Ticket, TicketEntry } from '~/domain/tickets/ticket';
import { maySee } from '~/domain/tickets/ticket-rules';
import type { TicketQuery } from '~/domain/tickets/ticket-store';
import { documentAddress } from '~/ui/features/documents/addresses';
import { DEMO_ROLES } from '../../../support/demo-roles';
import type { Caller, PartFactory } from '../part';

type EntryInput = Omit<TicketEntry, keyof Message> & { message: Message };

function demand(isAllowed: boolean, what: string): void {
  if (!isAllowed) throw new GraphQLError(`The caller may not ${what}`, { extensions: { code: 'FORBIDDEN' } });
}

const belongsTo = ({ user }: Caller, organizationIds: string[]) =>
  organizationIds.every((id) => user!.organizations.some((organization) => organization.id === id));

const present = (ticket: Ticket) => ({
  summary: ticket,
  description: ticket.description,
  entries: ticket.entries.map((entry) => ({ ...entry, message: entry })),
});

export const createPart: PartFactory = (backend) => {
  const machines = backend.get('machineStore');
  const tickets = backend.get('ticketStore');
  const own = { idToken: () => '' };

  function ticketUser({ user }: Caller) {
    demand(user!.roles.includes(DEMO_ROLES.ticketing), 'use tickets');
    return { ...user!, services: ['ticketing' as const] };
  }

  async function reachable(id: string, caller: Caller) {
    const [user, ticket] = [ticketUser(caller), await tickets.byId(own, id)];
    return ticket && maySee(user, ticket) ? ticket : undefined;
  }

  return {
    schemaPath: 'adapters/graphql/information/portal/schema.graphql',
    resolvers: {
      machines({ organizationIds }: { organizationIds: string[] }, caller) {
        demand(belongsTo(caller, organizationIds), 'see these machines');
        return machines.ownedBy(own, organizationIds);
      },
      allMachines: () => machines.all(),
      machineModel: ({ code }: { code: string }) => machines.modelBehind(code),
      // The service's own manuals are the public documents that are for every machine of the model.
      manuals: async ({ model }: { model: string }) =>
        (await backend.get('documentStore').near({ model, serialNumber: '' }))
          .filter((document) => isOpenTo(document, 'public'))
          .map((document) => ({ ...document, ...document.file, url: documentAddress(revisionOf(document)) })),
      changeMachines: ({ saved, removedCodes }: { saved: Machine[]; removedCodes: string[] }) =>
        machines.change(saved, removedCodes).then(() => true),

      tickets({ organizationIds, query }: { organizationIds: string[] | null; query: TicketQuery }, caller) {
        const isOwn = () => organizationIds !== null && belongsTo(caller, organizationIds);
        demand(caller.isService || ticketUser(caller).isEmployee || isOwn(), 'see these tickets');
        return tickets.search(own, { ...query, scope: organizationIds ?? 'all' });
      },
      async ticket({ id }: { id: string }, caller) {
        const ticket = await reachable(id, caller);
        return ticket && present(ticket);
      },
      async openTicket({ ticket }: { ticket: NewTicket }, caller) {
        const user = ticketUser(caller);
        demand(maySee(user, ticket) && ticket.description.author.id === user.id, 'open this ticket');
        return present(await tickets.open(own, ticket));
      },
      async appendToTicket({ id, position, entry }: { id: string; position: number; entry: EntryInput }, caller) {
        const { message, ...effect } = entry;
        const isOwn = message.author.id === caller.user!.id && effect.isFromStaff === caller.user!.isEmployee;
        demand(isOwn && (await reachable(id, caller)) !== undefined, 'write this entry');
        return tickets.append(own, id, position, { ...message, ...effect });
      },
      handOverTickets: (handover: Handover) => tickets.handOver(handover),
    },
  };
};
