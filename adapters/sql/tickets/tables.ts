import type { HandoverRecord } from '~/domain/directory/ticket-handover';
import type { Timestamp } from '~/domain/shared/clock';
import type { Attachment, Ticket, TicketStatus, TicketType } from '~/domain/tickets/ticket';
import type { Json } from '../columns';

/** Each thing is one document, and what it is searched by is repeated in columns. */
export interface TicketTables {
  tickets: {
    id: string;
    opening_key: string;
    organization_id: string;
    /** The contact is here alone, so that a handover cannot collide with a comment. */
    contact_id: string;
    contact_name: string;
    folded_contact: string;
    machine_code: string | null;
    type: TicketType;
    severity_rank: number;
    status: TicketStatus;
    created_at: Timestamp;
    updated_at: Timestamp;
    entry_count: number;
    folded_text: string;
    document: Json<Omit<Ticket, 'contact'>>;
  };
  /** Also has the words of internal notes, so only the service staff's search may go by it. */
  ticket_words: { word: string; ticket_id: string };
  ticket_vocabulary: { word: string };
  ticket_staff: { person_id: string; ticket_id: string };
  ticket_handovers: { organization_id: string; leaver_id: string; at: Timestamp; document: Json<HandoverRecord> };
  /** Without `expires_at` once a message holds it. */
  uploads: { id: string; owner_id: string; expires_at: Timestamp | null; document: Json<Attachment> };
}
