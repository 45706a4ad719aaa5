import type { Inventory } from '~/domain/portal/machines/inventory';
import type { Models } from '~/domain/portal/machines/models';
import type { TicketDesk } from '~/domain/portal/tickets/ticket-desk';
import type { TicketQueries } from '~/domain/portal/tickets/ticket-queries';
import type { UploadRules } from '~/domain/portal/tickets/uploads';
import type { Ids } from '~/domain/shared/ids';

export interface ServiceContact {
  readonly hotline?: string;
  readonly email?: string;
  readonly replyHours: number;
}

export interface PortalServices {
  readonly inventory: Inventory;
  readonly models: Models;
  readonly ticketQueries: TicketQueries;
  readonly ticketDesk: TicketDesk;
  readonly uploadRules: UploadRules;
  readonly serviceContact: ServiceContact;
  readonly ids: Ids;
}
