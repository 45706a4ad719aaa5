import { SEVERITIES, type Ticket } from '~/domain/portal/tickets/ticket';
import { fromJson, toJson } from '../columns';
import { fold } from '../directory/folding';
import type { PortalTables } from './tables';

type TicketRow = PortalTables['tickets'];

export const TICKET_COLUMNS = ['document', 'contact_id', 'contact_name'] as const;

export function ticketOf(row: Pick<TicketRow, (typeof TICKET_COLUMNS)[number]>): Ticket {
  return { ...fromJson(row.document), contact: { id: row.contact_id, name: row.contact_name } };
}

/** The columns that an entry changes. */
export function progressOf({
  contact: _contact,
  ...ticket
}: Ticket): Pick<TicketRow, 'status' | 'updated_at' | 'entry_count' | 'document'> {
  const { status, updatedAt, entries } = ticket;
  return { status, updated_at: updatedAt, entry_count: entries.length, document: toJson(ticket) };
}

/** The columns that a handover changes. A ticket is found by its contact's name too. */
export function contactOf(ticket: Ticket): Pick<TicketRow, 'contact_id' | 'contact_name' | 'folded_text'> {
  const { id, subject, description, machine, location, organization, contact } = ticket;
  const words = [`#${id}`, subject, description.text, machine.name, machine.serialNumber, location, organization.name];
  return {
    contact_id: contact.id,
    contact_name: contact.name,
    folded_text: fold([...words, contact.name].join(' ').replaceAll(/\s+/g, ' ')),
  };
}

export function rowOf(ticket: Ticket): TicketRow {
  const { id, description, machine, organization } = ticket;
  return {
    ...progressOf(ticket),
    ...contactOf(ticket),
    id,
    opening_key: description.key,
    organization_id: organization.id,
    machine_code: machine.code ?? null,
    type: ticket.type,
    severity_rank: SEVERITIES.indexOf(ticket.severity),
    created_at: ticket.createdAt,
  };
}
