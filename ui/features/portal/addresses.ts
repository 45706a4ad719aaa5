import { INVENTORY_SEGMENT, LABEL_SEGMENT, TABLE_SEGMENT } from '~/domain/portal/machines/segments';
import {
  ATTACHMENTS_SEGMENT,
  LIST_SEGMENT,
  NEW_TICKET_SEGMENT,
  TICKETS_SEGMENT,
} from '~/domain/portal/tickets/segments';
import { encodePath } from '~/domain/routing/path';

export interface PortalAddresses {
  readonly cards: string;
  readonly table: string;
  machine(code: string): string;
  label(code: string): string;
  tickets(machineCode?: string): string;
  newTicket(machineCode?: string): string;
  ticket(id: string): string;
  attachment(ticketId: string, id: string): string;
}

const about = (machineCode?: string): string => (machineCode ? `?machine=${encodeURIComponent(machineCode)}` : '');

export function addressesIn(portalPath: string): PortalAddresses {
  const at = (...segments: string[]): string => portalPath + encodePath(segments);
  return {
    cards: at(INVENTORY_SEGMENT),
    table: at(INVENTORY_SEGMENT, TABLE_SEGMENT),
    machine: (code) => at(INVENTORY_SEGMENT, code),
    label: (code) => at(INVENTORY_SEGMENT, code, LABEL_SEGMENT),
    tickets: (machineCode) => at(TICKETS_SEGMENT, LIST_SEGMENT) + about(machineCode),
    newTicket: (machineCode) => at(TICKETS_SEGMENT, NEW_TICKET_SEGMENT) + about(machineCode),
    ticket: (id) => at(TICKETS_SEGMENT, id),
    attachment: (ticketId, id) => at(TICKETS_SEGMENT, ticketId, ATTACHMENTS_SEGMENT, id),
  };
}
