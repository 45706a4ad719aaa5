import { graphql, HttpResponse } from 'msw';
import { afterAll, describe, expect, it } from 'vitest';
import { createGraphqlTickets } from '~/adapters/graphql/information/tickets/graphql-tickets';
import type { TicketEntry } from '~/domain/tickets/ticket';
import type { TicketQuery } from '~/domain/tickets/ticket-store';
import { informationUnderMsw, tokenOf } from '../services/information/under-msw';
import { ALPENKABEL, message, newTicket, NORDWIRE } from '../support/portal-fixtures';
import { openTestInstallation } from '../support/test-installation';

const { client, network } = await informationUnderMsw();
const installation = await openTestInstallation();
afterAll(() => installation.close());

const [customer, other, employee] = [tokenOf('demo-customer'), tokenOf('demo-other'), tokenOf('demo-employee')];
const LEA = { id: 'demo-employee', name: 'Lea Amstutz' };
const on = (day: number) => `2026-03-0${day}T09:00:00.000Z`;

const remote = { name: 'GraphQL', tickets: createGraphqlTickets(client) };
const embedded = { name: 'SQL', tickets: installation.get('ticketStore') };

describe.each([embedded, remote])('on $name', ({ tickets }) => {
  const search = async (query: Partial<TicketQuery>) =>
    tickets.search(employee, { scope: 'all', order: 'latestActivity', page: 1, pageSize: 20, ...query });
  const subjects = async (query: Partial<TicketQuery>) => (await search(query)).items.map(({ subject }) => subject);

  it('a ticket comes back whole, and the same key opens no second one', async () => {
    const attachments = [{ id: 'a', fileName: '故障 Störung.jpg', mimeType: 'image/jpeg', size: 9 }];
    const opening = newTicket(message('whole', { attachments }));
    const [first, second] = await Promise.all([tickets.open(customer, opening), tickets.open(customer, opening)]);
    expect(second).toEqual(first);
    expect(await tickets.byId(customer, first.id)).toMatchObject({ ...opening, status: 'open', replies: 0 });
    expect(await tickets.byId(customer, 'no\0such')).toBeUndefined();
  });

  it('of two entries at one position, one is kept', async () => {
    const ticket = await tickets.open(customer, newTicket(message('race')));
    const entry: TicketEntry = {
      ...message('x', { author: LEA, at: on(3) }),
      isFromStaff: true,
      newStatus: 'inProgress',
    };
    const outcomes = await Promise.all([0, 0].map((position) => tickets.append(employee, ticket.id, position, entry)));
    expect(outcomes.filter(Boolean)).toHaveLength(1);
    const progress = { status: 'inProgress', replies: 1, isAnswered: true, updatedAt: on(3) };
    expect(await tickets.byId(customer, ticket.id)).toEqual({ ...ticket, ...progress, entries: [entry] });
  });

  it('tickets are filtered, ordered and paged', async () => {
    const text = 'zahnrad';
    const opened = (subject: string, day: number, details: object) =>
      tickets.open(customer, newTicket(message(subject, { at: on(day), text: 'Zahnrad' }), { subject, ...details }));
    const ticket = await opened('Störung 50%', 1, { severity: 'question', type: 'software' });
    await opened('Old stop', 2, { severity: 'productionStopped' });
    await opened('New stop', 3, {
      severity: 'productionStopped',
      machine: { code: 'c', name: '切断機', serialNumber: '' },
    });
    await tickets.append(employee, ticket.id, 0, {
      ...message('r', { author: LEA, at: on(4) }),
      isFromStaff: true,
      newStatus: 'closed',
    });

    expect(await subjects({ text })).toEqual(['Störung 50%', 'New stop', 'Old stop']);
    expect(await subjects({ text, order: 'urgency' })).toEqual(['Old stop', 'New stop', 'Störung 50%']);
    const onlyTheFirst: Partial<TicketQuery>[] = [
      { text: 'STORUNG zahn' },
      { text: 'zahnrad %' },
      { text: `#${ticket.id}` },
      { type: 'software' },
      { severity: 'question' },
      { statuses: ['closed'] },
      { personId: LEA.id },
    ];
    for (const query of onlyTheFirst) expect(await subjects({ text, ...query })).toEqual(['Störung 50%']);
    expect([await subjects({ machineCode: 'c' }), await subjects({ text: '断機' })]).toEqual([
      ['New stop'],
      ['New stop'],
    ]);
    expect([await subjects({ text, scope: [NORDWIRE.id] }), await subjects({ scope: [] })]).toEqual([[], []]);
    expect(await search({ text, pageSize: 2, page: 9 })).toMatchObject({
      page: 2,
      pageCount: 2,
      total: 3,
      items: [{ subject: 'Old stop' }],
    });
  });

  it('a ticket is found by its contact, and by a code in any spacing', async () => {
    const subject = 'QX 310 shows E-4711';
    const description = message(subject, { author: { id: 'demo-customer', name: 'Vera Tanner' } });
    await tickets.open(customer, newTicket(description, { subject }));
    for (const text of ['qx310', 'QX-310 e4711', 'TÄNNER 4711']) expect(await subjects({ text })).toEqual([subject]);
  });

  it('a ticket is found by a reply, folded like the rest', async () => {
    const { id } = await tickets.open(customer, newTicket(message('replied'), { subject: 'Replied' }));
    await tickets.append(employee, id, 0, {
      ...message('reply', { author: LEA, text: 'Łukasz Groß kommt.' }),
      isFromStaff: true,
    });
    for (const text of ['lukasz gross', 'GROẞ']) expect(await subjects({ text })).toEqual(['Replied']);
  });

  it('a handover takes only the tickets that are not closed', async () => {
    const author = { id: 'demo-caduff', name: 'Reto Caduff' };
    const leaver = tokenOf(author.id);
    const running = await tickets.open(leaver, newTicket(message('running', { author })));
    const done = await tickets.open(leaver, newTicket(message('done', { author })));
    await tickets.append(leaver, done.id, 0, {
      ...message('end', { author }),
      isFromStaff: false,
      newStatus: 'closed',
    });

    const colleague = { id: 'demo-admin', name: 'Jonas Keller', email: 'admin@example.com', language: 'en' } as const;
    const due = { organizationId: ALPENKABEL.id, leaverId: author.id, colleague };
    expect(await tickets.idsToHandOver!(due)).toContain(running.id);
    expect(await tickets.idsToHandOver!(due)).not.toContain(done.id);
    expect(await tickets.handOver({ organizationId: NORDWIRE.id, leaverId: author.id, colleague })).toBe(0);
    expect(await tickets.handOver({ organizationId: ALPENKABEL.id, leaverId: author.id, colleague })).toBeGreaterThan(
      0,
    );
    expect((await tickets.byId(customer, running.id))?.contact).toEqual({ id: colleague.id, name: colleague.name });
    expect((await tickets.byId(customer, done.id))?.contact).toEqual(author);
    expect(await subjects({ text: `#${running.id} keller` })).toEqual([running.subject]);
    expect(await subjects({ text: `#${running.id} caduff` })).toEqual([]);
  });
});

it('the service goes by the token, not by what is asked', async () => {
  expect(await remote.tickets.byId(other, '1003')).toBeUndefined();
  await expect(remote.tickets.open(other, newTicket(message('forged')))).rejects.toThrow('may not open');
  await expect(remote.tickets.byId(tokenOf('demo-new'), '1005')).rejects.toThrow('may not use tickets');
  await expect(remote.tickets.byId({ idToken: () => 'forged' }, '1003')).rejects.toThrow('not valid');
});

it('a service that lists tickets only for users names none for a handover', async () => {
  const refusal = { errors: [{ message: 'tickets is a user operation' }] };
  network.use(graphql.query('Tickets', () => HttpResponse.json(refusal), { once: true }));
  const colleague = { id: 'demo-admin', name: 'Jonas Keller', email: 'admin@example.com', language: 'en' } as const;
  const handover = { organizationId: ALPENKABEL.id, leaverId: 'demo-customer', colleague };
  expect(await remote.tickets.idsToHandOver!(handover)).toEqual([]);
});
