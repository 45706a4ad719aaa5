import { alarmsOf, type Case, type CaseFile } from '~/domain/desk/case';
import { nextDeadline } from '~/domain/desk/clocks';
import { PRIORITIES, type DeskRules } from '~/domain/desk/rules/rules';
import { SECOND } from '~/domain/shared/clock';
import { dayOf } from '~/domain/shared/conventions';
import { modelOf } from '~/domain/tickets/ticket-facts';
import { toJson } from '../columns';
import { searchKey } from '../folding';
import type { DeskTables } from './tables';

/** In place of null, which the two engines order differently. */
const NEVER = '9999';

export const stampOf = ({ version, replyHours }: DeskRules): string => `${version} ${replyHours}`;

export const foldedNotesOf = ({ notes }: Case): string => searchKey(notes.map(({ text }) => text).join(' '));

const seconds = (ms: number | undefined): number | null => (ms === undefined ? null : Math.round(ms / SECOND));

export function caseRowOf(file: CaseFile, rules: DeskRules, timeZone: string): DeskTables['ticket_cases'] {
  const { ticket, kept } = file;
  const { clocks } = kept;
  const deadline = nextDeadline(clocks);
  const counts = kept.mergedInto === undefined;
  return {
    ticket_id: ticket.id,
    organization_id: ticket.organization.id,
    model: modelOf(ticket.machine),
    team_id: kept.teamId ?? '',
    assignee_id: kept.assignee?.id ?? '',
    priority_rank: PRIORITIES.indexOf(kept.priority),
    status: ticket.status,
    is_reply_owed: Number(clocks.reply !== undefined),
    has_new_answer: Number(clocks.hasNewAnswer),
    created_at: ticket.createdAt,
    updated_at: ticket.updatedAt,
    warn_at: deadline?.warnAt ?? NEVER,
    due_at: deadline?.dueAt ?? NEVER,
    alarm_at: alarmsOf(file, rules)[0]?.at ?? null,
    opened_on: counts ? dayOf(ticket.createdAt, timeZone) : null,
    solved_on: counts && clocks.solvedAt ? dayOf(clocks.solvedAt, timeZone) : null,
    reply_seconds: seconds(clocks.firstReplyMs),
    solution_seconds: seconds(clocks.solutionMs),
    is_missed: Number(clocks.isMissed),
    rating: kept.rating ?? null,
    entry_count: kept.entryCount,
    rules_stamp: stampOf(rules),
    folded_notes: foldedNotesOf(kept),
    document: toJson(kept),
  };
}
