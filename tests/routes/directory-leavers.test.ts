import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Ticket } from '~/domain/tickets/ticket';
import type { Client } from '../support/http-client';
import { mailsTo, mailTo } from '../support/mailbox';
import { TICKET_FORM } from '../support/portal-fixtures';
import { MODES, startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

async function ticketFrom(client: Client, operationName: string, variables: object): Promise<Ticket> {
  const reply = await client.send('/api/tickets-proxy', { json: { operationName, variables } });
  return (reply.json() as { data: Record<string, Ticket> }).data[operationName]!;
}

describe.each(MODES)('in %s mode', (mode) => {
  let server: TestServer;
  let admin: Client;
  let customer: Client;
  let employee: Client;
  beforeAll(async () => {
    server = await startServer(mode);
    admin = await signedIn(server, ACCOUNTS.admin);
    customer = await signedIn(server, ACCOUNTS.customer);
    employee = await signedIn(server, ACCOUNTS.employee);
  });
  afterAll(() => server.stop());

  const changeCustomer = (version: number, form: Record<string, string>) =>
    admin.send('/en/mykomax/user-admin/demo-customer', { form: { ...form, version: String(version) } });

  it("closes one organization's tickets to a user of two, once it withdraws them", async () => {
    const other = await signedIn(server, ACCOUNTS.other);
    const access = { organizationId: 'org-alpenkabel', application: 'ticketing' };
    const invitee = { firstName: 'Petra', lastName: 'Novak', email: ACCOUNTS.other, language: 'en', role: 'member' };
    await admin.send('/en/mykomax/user-admin', {
      form: { ...invitee, organizationId: access.organizationId, evenIfKnown: 'true', 'application-ticketing': 'on' },
    });
    await other.follow((await mailTo(server, ACCOUNTS.other)).link!, { form: {} });
    const { id } = await ticketFrom(customer, 'createTicket', { ...TICKET_FORM, subject: 'Shared with Petra' });
    await ticketFrom(other, 'addComment', { id, comment: 'I know this one.' });
    const statuses = () =>
      Promise.all([id, 'list'].map(async (path) => (await other.send(`/en/mykomax/tickets/${path}`)).status));
    expect(await statuses()).toEqual([200, 200]);

    await admin.send('/en/mykomax/user-admin/demo-other', { form: { ...access, intent: 'withdraw', version: '3' } });
    expect(await statuses()).toEqual([404, 200]);
    await ticketFrom(employee, 'replyToTicket', { id, comment: 'The door code is 0815.' });
    await mailTo(server, ACCOUNTS.customer, ({ text }) => text.includes('door code'));
    expect((await mailsTo(server, ACCOUNTS.other)).filter(({ text }) => text.includes('door code'))).toEqual([]);
  });

  it("offers a leaver's tickets only to colleagues who can open them", async () => {
    const { text } = await admin.send('/en/mykomax/user-admin/demo-customer.data');
    expect([text.includes('Reto Caduff'), text.includes('Céline Müller')]).toEqual([true, false]);
  });

  it("hands a leaver's open tickets to the chosen colleague, and leaves the closed ones as they are", async () => {
    const { location } = await changeCustomer(1, { intent: 'delete', colleagueId: 'demo-caduff' });
    const contactOf = async (id: string) => (await ticketFrom(admin, 'ticket', { id })).contact.id;

    expect(location).toMatch(/gone=deleted&tickets=[1-9]/);
    expect([await contactOf('1003'), await contactOf('1001')]).toEqual(['demo-caduff', 'demo-customer']);
    const { text } = await mailTo(server, 'reto.caduff@example.com', ({ subject }) => subject.includes('Nora Brandt'));
    expect(['#1003', '#1001', '#1004'].map((number) => text.includes(number))).toEqual([true, false, false]);
    const isInHistory = async (id: string) =>
      (await admin.send(`/en/mykomax/tickets/${id}`)).text.includes(
        'Reto Caduff has taken over as contact from Nora Brandt.',
      );
    expect([await isInHistory('1003'), await isInHistory('1001'), await isInHistory('1004')]).toEqual([
      true,
      false,
      false,
    ]);
    expect((await customer.send('/en/mykomax')).location).toContain('/authorize?');
  });
});
