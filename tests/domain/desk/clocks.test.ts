import { expect, it } from 'vitest';
import { clocksOf } from '~/domain/desk/clocks';
import { HOUR } from '~/domain/shared/clock';
import { openedAs, withEntry, type TicketStatus } from '~/domain/tickets/ticket';
import { message, newTicket } from '../../support/portal-fixtures';

const at = (hours: number) => new Date(Date.parse('2026-03-02T00:00Z') + hours * HOUR).toISOString();
const TERMS = { targets: { firstReply: 4, nextReply: 8, solution: 20 } };

type Step = [hour: number, who: 'we' | 'they', text: string, newStatus?: TicketStatus];

function clocksAfter(...steps: Step[]) {
  let ticket = openedAs('1', newTicket(message('opening', { at: at(0) })));
  for (const [hour, who, text, newStatus] of steps)
    ticket = withEntry(ticket, { ...message(`${hour}`, { at: at(hour), text }), isFromStaff: who === 'we', newStatus });
  return clocksOf(ticket, TERMS);
}

it('a new ticket is owed a reply and a solution, with a warning at three quarters', () => {
  expect(clocksAfter()).toMatchObject({
    reply: { warnAt: at(3), dueAt: at(4) },
    solution: { warnAt: at(15), dueAt: at(20) },
    hasNewAnswer: false,
  });
});

it("neither a customer's second message nor a new status without a word moves the first reply", () => {
  expect(clocksAfter([1, 'they', 'Hello?'], [2, 'we', '', 'inProgress'])).toMatchObject({
    reply: { dueAt: at(4) },
    hasNewAnswer: true,
    firstReplyMs: undefined,
  });
});

it('stops while we wait for the customer, and goes on with their answer', () => {
  const asked: Step = [2, 'we', 'Which blade?', 'waitingForCustomer'];
  expect(clocksAfter(asked)).toMatchObject({ reply: undefined, solution: undefined, firstReplyMs: 2 * HOUR });
  expect(clocksAfter(asked, [100, 'they', 'The left.', 'open'])).toMatchObject({
    reply: { dueAt: at(108) },
    solution: { dueAt: at(118) },
    hasNewAnswer: true,
  });
});

it('starts again on reopening, and adds up only the time that was ours', () => {
  const reopened: Step[] = [
    [3, 'we', 'Done.', 'closed'],
    [50, 'they', 'Again.', 'open'],
  ];
  expect(clocksAfter(...reopened)).toMatchObject({ reply: { dueAt: at(58) }, solution: { dueAt: at(67) } });
  expect(clocksAfter(...reopened).solvedAt).toBeUndefined();
  expect(clocksAfter(...reopened, [52, 'we', 'Now.', 'closed'])).toMatchObject({
    solutionMs: 5 * HOUR,
    solvedAt: at(52),
    isMissed: false,
  });
});

it('a late reply or a late solution stays missed', () => {
  expect(clocksAfter([4, 'we', 'Just in time.', 'closed']).isMissed).toBe(false);
  expect(clocksAfter([5, 'we', 'Late.', 'closed']).isMissed).toBe(true);
  expect(clocksAfter([1, 'we', 'Looking.'], [21, 'we', 'Done.', 'closed']).isMissed).toBe(true);
});
