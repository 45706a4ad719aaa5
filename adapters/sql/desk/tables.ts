import type { Case } from '~/domain/desk/case';
import type { ArrivedMail } from '~/domain/desk/mail/incoming-mail';
import type { StoredRules } from '~/domain/desk/rules/rules';
import type { Timestamp } from '~/domain/shared/clock';
import type { TicketStatus } from '~/domain/tickets/ticket';
import type { Json } from '../columns';

/** What a case is found, ordered and counted by is repeated in columns. An empty id or model stands for none. */
export interface DeskTables {
  ticket_cases: {
    ticket_id: string;
    organization_id: string;
    model: string;
    team_id: string;
    assignee_id: string;
    priority_rank: number;
    status: TicketStatus;
    is_reply_owed: number;
    has_new_answer: number;
    created_at: Timestamp;
    updated_at: Timestamp;
    warn_at: Timestamp;
    due_at: Timestamp;
    alarm_at: Timestamp | null;
    /** Days on the company's clocks. A ticket that was merged into another has neither. */
    opened_on: string | null;
    solved_on: string | null;
    reply_seconds: number | null;
    solution_seconds: number | null;
    is_missed: number;
    rating: number | null;
    entry_count: number;
    rules_stamp: string;
    folded_notes: string;
    document: Json<Case>;
  };
  ticket_presence: { ticket_id: string; person_id: string; name: string; seen_at: Timestamp };
  /** One row. */
  desk_rules: { id: number; version: number; document: Json<StoredRules> };
  arrived_mails: { key: string; sender: string; held_since: Timestamp | null; document: Json<ArrivedMail> };
}
