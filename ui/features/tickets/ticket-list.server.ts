import type { Paged } from '~/domain/shared/paging';
import type { TicketList } from '~/domain/tickets/ticket-queries';
import { portalScopeOf, type PortalPage } from '~/ui/features/identity/portal/portal-scope.server';
import type { PageArguments } from '~/ui/http/refusals.server';
import type { ServiceContact } from '~/ui/http/site-settings';
import type { ListedTicket } from './ticket-rows';

export interface TicketListData extends PortalPage {
  readonly filter: TicketList['filter'];
  readonly tickets: Paged<ListedTicket>;
  readonly isStaff: boolean;
  readonly hasSeveralOwners: boolean;
  readonly contact: ServiceContact;
}

export async function loadTicketList(args: PageArguments): Promise<TicketListData> {
  const { services, user, page, t } = await portalScopeOf(args, 'ticketing');
  const { filter, tickets } = await services.ticketQueries.list(user, Object.fromEntries(args.url.searchParams));
  const contact = await services.serviceContact();
  const items = await Promise.all(
    tickets.items.map(async (ticket) => ({
      ...ticket,
      isOverdue:
        user.isEmployee &&
        contact.replyHours !== undefined &&
        (await services.ticketQueries.isOverdue(user, ticket, contact.replyHours)),
    })),
  );
  return {
    ...page(t(user.isEmployee ? 'tickets.queue' : 'portalFrame.tickets')),
    filter,
    contact,
    tickets: { ...tickets, items },
    isStaff: user.isEmployee,
    hasSeveralOwners: user.isEmployee || user.organizations.length > 1,
  };
}
