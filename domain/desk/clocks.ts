import { HOUR, type Timestamp } from '~/domain/shared/clock';
import { hasContent, type Ticket, type TicketStatus } from '~/domain/tickets/ticket';
import { afterWorking, workingBetween } from './calendar';
import type { Terms } from './rules/rules';

export interface Deadline {
  readonly warnAt: Timestamp;
  readonly dueAt: Timestamp;
}

/** What a ticket's history amounts to under its terms. Durations are in working time. */
export interface Clocks {
  /** While a reply is owed. */
  readonly reply?: Deadline;
  /** While it is our turn, if there is a target for it. */
  readonly solution?: Deadline;
  /** The customer has written since our last reply. */
  readonly hasNewAnswer: boolean;
  readonly firstReplyMs?: number;
  /** Both only while it is closed. */
  readonly solutionMs?: number;
  readonly solvedAt?: Timestamp;
  /** A reply came late, or the solution's time ran out before a pause. */
  readonly isMissed: boolean;
}

/** A customer's message that a merged duplicate left unanswered. */
export interface MergedQuestion {
  readonly at: Timestamp;
  /** How many entries the ticket that stays had by then. */
  readonly position: number;
}

const WARNED_AT_SHARE = 0.75;

const isOurTurn = (status: TicketStatus): boolean => status === 'open' || status === 'inProgress';

interface Run {
  readonly from: number;
  readonly until?: number;
}

/** The stretches in which it was our turn. The last may be without end. */
function runsOf({ createdAt, entries }: Ticket): Run[] {
  const runs: Run[] = [];
  let from: number | undefined = Date.parse(createdAt);
  for (const { at, newStatus } of entries) {
    if (newStatus && isOurTurn(newStatus)) from ??= Date.parse(at);
    else if (newStatus && from !== undefined) {
      runs.push({ from, until: Date.parse(at) });
      from = undefined;
    }
  }
  return from === undefined ? runs : [...runs, { from }];
}

function workedIn(runs: readonly Run[], { calendar }: Terms, by: number): number {
  return runs.reduce((sum, { from, until = by }) => sum + workingBetween(calendar, from, Math.min(until, by)), 0);
}

/** When so many working hours of these runs are used up. The last run must be without end. */
function deadlineIn(runs: readonly Run[], { calendar }: Terms, hours: number): Deadline {
  function after(duration: number): Timestamp {
    let left = Math.round(duration);
    let reached = 0;
    for (const { from, until } of runs) {
      reached = afterWorking(calendar, from, left);
      if (until === undefined || reached < until) break;
      left -= workingBetween(calendar, from, until);
    }
    return new Date(reached).toISOString();
  }
  return { warnAt: after(hours * HOUR * WARNED_AT_SHARE), dueAt: after(hours * HOUR) };
}

/** A reply is owed from the opening and from each of the customer's messages, until we write or it is no longer our turn. */
function repliesOf(ticket: Ticket, terms: Terms): Pick<Clocks, 'reply' | 'hasNewAnswer' | 'isMissed'> {
  const owedFrom = (at: Timestamp, hours: number): Deadline => deadlineIn([{ from: Date.parse(at) }], terms, hours);
  let reply: Deadline | undefined = owedFrom(ticket.createdAt, terms.targets.firstReply);
  let status: TicketStatus = 'open';
  let hasNewAnswer = false;
  let isMissed = false;
  for (const entry of ticket.entries) {
    status = entry.newStatus ?? status;
    if (!isOurTurn(status) || (entry.isFromStaff && hasContent(entry))) {
      isMissed ||= reply !== undefined && entry.at > reply.dueAt;
      [reply, hasNewAnswer] = [undefined, false];
    } else if (!entry.isFromStaff) {
      reply ??= owedFrom(entry.at, terms.targets.nextReply);
      hasNewAnswer = true;
    }
  }
  return { reply, hasNewAnswer, isMissed };
}

function withQuestions(ticket: Ticket, questions: readonly MergedQuestion[]): Ticket {
  const entries = [...ticket.entries];
  for (const { at, position } of questions.toReversed())
    entries.splice(position, 0, { ...ticket.description, at, isFromStaff: false });
  return { ...ticket, entries };
}

export function clocksOf(ticket: Ticket, terms: Terms, questions: readonly MergedQuestion[] = []): Clocks {
  const { status, entries, updatedAt } = ticket;
  const { solution: hours } = terms.targets;
  const runs = runsOf(ticket);
  const replies = repliesOf(withQuestions(ticket, questions), terms);
  const firstReply = entries.find((entry) => entry.isFromStaff && hasContent(entry));
  const ended = runs.filter(({ until }) => until !== undefined);
  const workedMs = workedIn(ended, terms, Date.parse(updatedAt));
  return {
    ...replies,
    isMissed: replies.isMissed || (hours !== undefined && workedMs > hours * HOUR),
    solution: isOurTurn(status) && hours !== undefined ? deadlineIn(runs, terms, hours) : undefined,
    firstReplyMs: firstReply && workedIn(runs, terms, Date.parse(firstReply.at)),
    ...(status === 'closed' && {
      solutionMs: workedMs,
      solvedAt: entries.findLast(({ newStatus }) => newStatus === 'closed')?.at ?? updatedAt,
    }),
  };
}

/** The earlier of its two. */
export function nextDeadline({ reply, solution }: Clocks): Deadline | undefined {
  if (!reply || !solution) return reply ?? solution;
  const earlier = (a: Timestamp, b: Timestamp): Timestamp => (a < b ? a : b);
  return { warnAt: earlier(reply.warnAt, solution.warnAt), dueAt: earlier(reply.dueAt, solution.dueAt) };
}
