import { expect, it } from 'vitest';
import { DAY, HOUR } from '~/domain/shared/clock';
import { accepted, jonas, lea, max, nora, openDesk, petra, targets } from './open-desk';

const ELSEWHERE = { location: 'org-nordwire/', machine: 'other', machineName: 'Press' };
const OFFICE = { timeZone: 'Europe/Zurich', week: { monday: '8-17', tuesday: '8-17' } };

it('the views say whose turn it is, with what is due first on top', async () => {
  const { desk, clock, open, act, listed, setRule } = await openDesk();
  await setRule('targets', { ...targets('8'), urgent: targets('2').urgent });
  const question = await open({ severity: 'question' });
  const [urgent, asked] = [await open(), await open({ severity: 'limited' })];
  await act(max, asked, { intent: 'reply', comment: 'Which blade?', status: 'waitingForCustomer' });
  clock.advance(1.5 * HOUR);

  expect(await listed({ view: 'us' })).toEqual([urgent, question]);
  expect(await listed({ view: 'unassigned' })).toEqual([urgent, question]);
  expect(await listed({ view: 'due' })).toEqual([urgent]);
  expect(await listed({ view: 'customer' })).toEqual([asked]);
  expect([await listed({ view: 'mine' }, max), await listed({ view: 'mine' })]).toEqual([[asked], []]);
  expect(await desk.queue.countOwed(lea)).toBe(2);

  await act(nora, asked, { intent: 'comment', comment: 'The left.' });
  const { tickets } = await accepted(desk.queue.list(lea, { view: 'us' }));
  expect(tickets.items.filter(({ hasNewAnswer }) => hasNewAnswer).map(({ id }) => id)).toEqual([asked]);
  expect(await desk.queue.countOwed(lea)).toBe(3);
});

it("a site that sets nothing keeps 24 hours, and a team's hours and a contract move the time that a customer is told", async () => {
  const { desk, open, setRule } = await openDesk();
  const id = await open();
  const dueAt = async () => (await desk.customerSide.view(nora, id))?.replyDueAt;
  expect(await dueAt()).toBe('2026-03-03T09:00:00.000Z');
  await setRule('teams', { name: 'Alps', countries: 'CH', ...OFFICE });
  expect(await dueAt()).toBe('2026-03-09T15:00:00.000Z');
  await setRule('contracts', { name: 'Gold', organizations: 'Alpenkabel AG', isRoundTheClock: 'on', ...targets('10') });
  expect(await dueAt()).toBe('2026-03-02T19:00:00.000Z');
});

it('warns the assignee once, then tells the lead once', async () => {
  const { get, desk, clock, open, setRule, takeMails } = await openDesk();
  await setRule('teams', { name: 'All', timeZone: 'UTC', leadId: lea.id, memberIds: max.id });
  const id = await open();
  takeMails();
  await accepted(desk.work.change(lea, id, { assignee: 'MAX@example.net' }));
  expect(takeMails()).toEqual(['assigned max@example.net']);

  async function after(hours: number) {
    clock.advance(hours * HOUR);
    await Promise.all([get('watchCases')(), get('watchCases')()]);
    return takeMails().toSorted();
  }
  expect(await after(17)).toEqual([]);
  expect(await after(1)).toEqual(['warn max@example.net']);
  expect(await after(6)).toEqual(['missed employee@example.net', 'missed max@example.net']);
  expect(await after(24)).toEqual([]);
});

it('reminds a silent customer and then closes, only where that is turned on', async () => {
  const { get, clock, open, act, ticket, setRule, takeMails } = await openDesk();
  const [silent, answered] = [await open(), await open({ subject: 'Another' })];
  for (const id of [silent, answered])
    await act(lea, id, { intent: 'reply', comment: 'Well?', status: 'waitingForCustomer' });
  async function after(days: number) {
    takeMails();
    clock.advance(days * DAY);
    await get('watchCases')();
    return takeMails().filter((mail) => mail.endsWith(nora.email));
  }
  expect(await after(60)).toEqual([]);
  await setRule('waiting', { remindAfterDays: '5', closeAfterDays: '3' });
  expect(await after(0)).toEqual(Array(2).fill(`ticketLastReminder ${nora.email}`));
  await act(nora, answered, { intent: 'comment', comment: 'Still broken.' });
  await after(3);
  expect([(await ticket(silent)).status, (await ticket(answered)).status === 'closed']).toEqual(['closed', false]);
});

it('two employees see each other, and a reply written before a newer message is held back', async () => {
  const { get, desk, clock, open, act } = await openDesk();
  const id = await open();
  await desk.staffSide.meet(max, id);
  expect((await desk.staffSide.meet(lea, id))?.others).toEqual(['Max Ott']);
  clock.advance(HOUR);
  expect((await desk.staffSide.meet(lea, id))?.others).toEqual([]);

  await act(nora, id, { intent: 'comment', comment: 'It runs again.' });
  const reply = (seen: string) => get('ticketDesk').act(lea, id, { intent: 'reply', comment: 'We will come.', seen });
  expect(await reply('0')).toMatchObject({ error: { kind: 'newerMessage' } });
  expect((await reply('1')).ok).toBe(true);
});

it("merges within one organization, and the duplicate's people get the mails of the ticket that stays", async () => {
  const { desk, open, act, ticket, takeMails } = await openDesk();
  const [kept, duplicate, foreign] = [
    await open({ severity: 'question' }),
    await open({}, jonas),
    await open(ELSEWHERE, petra),
  ];
  await accepted(desk.work.addNote(lea, duplicate, { comment: 'Known fault' }));
  expect((await desk.merge(lea, foreign, kept)).ok).toBe(false);
  await accepted(desk.merge(lea, duplicate, `#${kept}`));

  expect((await ticket(duplicate)).status).toBe('closed');
  expect(await desk.staffSide.view(lea, kept)).toMatchObject({ priority: 'urgent', notes: [{ text: 'Known fault' }] });
  takeMails();
  await act(lea, kept, { intent: 'reply', comment: 'On our way.' });
  expect(takeMails().toSorted()).toEqual([`ticketCommented ${jonas.email}`, `ticketCommented ${nora.email}`]);
});

it.each(['waitingForCustomer', 'inProgress'])(
  'a ticket that is %s takes over the reply that its duplicate is owed',
  async (status) => {
    const { desk, clock, open, act, listed } = await openDesk();
    const kept = await open();
    await act(lea, kept, { intent: 'reply', comment: 'Which blade?', status });
    clock.advance(HOUR);
    const duplicate = await open({ subject: 'The left blade' });
    clock.advance(HOUR);
    await accepted(desk.merge(lea, duplicate, kept));

    expect(await listed({ view: 'us' })).toEqual([kept]);
    expect((await desk.staffSide.view(lea, kept))?.clocks).toMatchObject({
      hasNewAnswer: true,
      reply: { dueAt: '2026-03-03T10:00:00.000Z' },
    });
    await act(lea, kept, { intent: 'reply', comment: 'On our way.' });
    expect(await desk.queue.countOwed(lea)).toBe(0);
  },
);

it('customers add only their own colleagues, and rate only what is closed', async () => {
  const { desk, open, act } = await openDesk();
  const { follow, rate, view } = desk.customerSide;
  const id = await open();
  expect([(await follow(nora, id, petra.id)).ok, (await follow(petra, id, jonas.id)).ok]).toEqual([false, false]);
  await accepted(follow(nora, id, jonas.id));
  expect((await rate(nora, id, 5)).ok).toBe(false);
  await act(lea, id, { intent: 'close', reason: 'solvedByProvider' });
  expect([(await rate(lea, id, 5)).ok, (await rate(petra, id, 1)).ok, (await rate(nora, id, 6)).ok]).not.toContain(
    true,
  );
  await accepted(rate(nora, id, 4));
  expect(await view(nora, id)).toMatchObject({ rating: 4, followers: [{ name: 'Jonas Keller' }] });
});

it('an employee opens a ticket for a caller, who becomes its contact', async () => {
  const { desk, takeMails } = await openDesk();
  const [caller] = await desk.intake.find(lea, 'novak');
  const form = { ...ELSEWHERE, type: 'other', severity: 'question', subject: 'Call', description: 'It hums.' };
  const { id, contact, description } = await accepted(desk.intake.open(lea, caller, form));
  expect([contact.id, description.text]).toEqual([petra.id, 'Noted by Lea Amstutz from a phone call:\n\nIt hums.']);
  expect(takeMails()).toContain(`ticketReceived ${petra.email}`);
  expect((await desk.staffSide.view(lea, id))?.assignee?.id).toBe(lea.id);
});

it('each figure of a report leads to its tickets', async () => {
  const { desk, clock, open, act, listed, setRule } = await openDesk();
  await setRule('targets', targets('4', '10'));
  const [quick, late, untouched] = [await open(), await open({ subject: 'Late' }), await open(ELSEWHERE, petra)];
  clock.advance(2 * HOUR);
  await act(lea, quick, { intent: 'reply', comment: 'Done.', status: 'closed' });
  await accepted(desk.customerSide.rate(nora, quick, 4));
  clock.advance(4 * HOUR);
  await act(lea, late, { intent: 'reply', comment: 'Done.', status: 'closed' });

  const { total, rows } = await accepted(desk.report(lea, { by: 'organization' }));
  expect(total.figures).toEqual({
    opened: 3,
    solved: 2,
    missed: 1,
    rated: 1,
    replyHours: 4,
    solutionHours: 4,
    met: 50,
    rating: 4,
  });
  expect(rows.map(({ name, figures }) => [name, figures.opened])).toEqual([
    ['Alpenkabel AG', 2],
    ['Nordwire Oy', 1],
  ]);
  const behind = (figure: string, { filter } = total) => listed({ ...filter, figure });
  expect([await behind('met'), await behind('missed'), await behind('rated')]).toEqual([[quick], [late], [quick]]);
  expect(await behind('opened', rows[1])).toEqual([untouched]);
});

it('refuses a customer, an employee who sets targets, and settings changed meanwhile', async () => {
  const { desk, open, setRule } = await openDesk();
  const id = await open();
  const change = { part: 'targets', seen: 0, form: targets('1') } as const;
  const outcomes = await Promise.all([
    desk.queue.list(nora, {}),
    desk.report(nora, {}),
    desk.merge(nora, id, '1'),
    desk.work.change(nora, id, { priority: 'low' }),
    desk.work.addNote(nora, id, { comment: 'Mine' }),
    desk.ruleBook.change(max, change),
  ]);
  expect(outcomes.filter(({ ok }) => ok)).toEqual([]);
  expect(await desk.staffSide.view(nora, id)).toBeUndefined();
  await setRule('targets', targets('2'));
  expect(await desk.ruleBook.change(lea, change)).toMatchObject({ error: { kind: 'conflict' } });
});

it('a search counts the same on each page, and gives each ticket once', async () => {
  const { desk, open } = await openDesk();
  const opened = [];
  for (let count = 0; count < 27; count++) opened.push(await open({ subject: 'Gripper rattles' }));
  await open({ subject: 'Gripper leaks' });
  const pageOf = async (page: string, text = 'gripper rattles') =>
    (await accepted(desk.queue.list(lea, { text, page }))).tickets;

  const [first, last] = [await pageOf('1'), await pageOf('9')];
  expect([first, last]).toMatchObject([1, 2].map((page) => ({ page, pageCount: 2, total: 27 })));
  expect([...first.items, ...last.items].map(({ id }) => id).toSorted()).toEqual(opened.toSorted());
  expect(await pageOf('1', 'rattles leaks')).toMatchObject({ items: [], total: 0 });
});
