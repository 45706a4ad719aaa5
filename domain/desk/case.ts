import { DAY, type Timestamp } from '~/domain/shared/clock';
import { hasContent, type Message, type Participant, type Ticket } from '~/domain/tickets/ticket';
import { modelOf } from '~/domain/tickets/ticket-facts';
import { clocksOf, type Clocks, type MergedQuestion } from './clocks';
import { PRIORITY_OF, teamFor, termsFor, type DeskRules, type Priority } from './rules/rules';

export const CASE_FIELDS = ['assignee', 'team', 'priority'] as const;

export interface CaseChange {
  readonly at: Timestamp;
  readonly author: Participant;
  readonly field: (typeof CASE_FIELDS)[number];
  /** A person's or a team's name, or a priority. Empty for nobody. */
  readonly value: string;
}

export const ALARM_KINDS = ['warn', 'missed', 'remind', 'close'] as const;

export interface Alarm {
  readonly kind: (typeof ALARM_KINDS)[number];
  readonly at: Timestamp;
}

/**
 * What the service team keeps about a ticket. It is a record apart, so that nothing that serves a ticket to its
 * customer can carry a note along.
 */
export interface Case {
  readonly priority: Priority;
  readonly teamId?: string;
  readonly assignee?: Participant;
  readonly notes: readonly Message[];
  readonly changes: readonly CaseChange[];
  /** The contact's colleagues who asked for its mails. */
  readonly followerIds: readonly string[];
  readonly mergedInto?: string;
  readonly mergedIds: readonly string[];
  readonly mergedQuestions?: readonly MergedQuestion[];
  readonly rating?: number;
  /** The customer's, when the ticket was opened. */
  readonly country: string;
  readonly contactTimeZone?: string;
  /** How many of the ticket's entries the clocks know. */
  readonly entryCount: number;
  readonly clocks: Clocks;
  /** The alarms that have gone off. */
  readonly rung: readonly Alarm[];
  readonly remindedAt?: Timestamp;
}

export interface CaseFile {
  readonly ticket: Ticket;
  readonly kept: Case;
}

export function newCase({ severity }: Ticket, country: string): Case {
  const lists = { notes: [], changes: [], followerIds: [], mergedIds: [], rung: [] };
  const clocks = { hasNewAnswer: false, isMissed: false };
  return { ...lists, priority: PRIORITY_OF[severity], country, entryCount: -1, clocks };
}

/** Routes it, gives it to whoever replied if nobody has it, and sets its clocks. A closed ticket keeps its figures. */
export function upToDate({ ticket, kept }: CaseFile, rules: DeskRules): Case {
  const isClosed = ticket.status === 'closed';
  const isUnchanged = kept.entryCount === ticket.entries.length;
  if (isClosed && isUnchanged) return kept;

  const team =
    rules.teams.find(({ id }) => id === kept.teamId) ??
    teamFor(rules.teams, { country: kept.country, model: modelOf(ticket.machine), type: ticket.type });
  const news = ticket.entries.slice(Math.max(0, kept.entryCount));
  return {
    ...kept,
    teamId: team?.id,
    assignee: kept.assignee ?? news.findLast((entry) => entry.isFromStaff && hasContent(entry))?.author,
    mergedInto: isClosed ? kept.mergedInto : undefined,
    remindedAt: isUnchanged ? kept.remindedAt : undefined,
    entryCount: ticket.entries.length,
    clocks: clocksOf(ticket, termsFor(rules, ticket.organization.id, team, kept.priority), kept.mergedQuestions),
  };
}

/** Those still to go off, the earliest first. */
export function alarmsOf({ ticket, kept }: CaseFile, { remindAfterDays, closeAfterDays }: DeskRules): Alarm[] {
  const daysAfter = (at: Timestamp, days: number): Timestamp => new Date(Date.parse(at) + days * DAY).toISOString();
  const alarms = [kept.clocks.reply, kept.clocks.solution].flatMap((deadline): Alarm[] =>
    deadline
      ? [
          { kind: 'warn', at: deadline.warnAt },
          { kind: 'missed', at: deadline.dueAt },
        ]
      : [],
  );
  if (ticket.status === 'waitingForCustomer' && remindAfterDays !== undefined) {
    if (kept.remindedAt === undefined)
      alarms.push({ kind: 'remind', at: daysAfter(ticket.updatedAt, remindAfterDays) });
    else if (closeAfterDays !== undefined)
      alarms.push({ kind: 'close', at: daysAfter(kept.remindedAt, closeAfterDays) });
  }
  return alarms
    .filter((alarm) => !kept.rung.some(({ kind, at }) => kind === alarm.kind && at === alarm.at))
    .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

export const isAboutTarget = ({ kind }: Alarm): boolean => kind === 'warn' || kind === 'missed';
