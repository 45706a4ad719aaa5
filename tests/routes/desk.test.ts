import { afterAll, expect, it, onTestFinished } from 'vitest';
import { spreadsheets } from '~/adapters/spreadsheets/spreadsheets';
import type { Attachment } from '~/domain/tickets/ticket';
import type { Client } from '../support/http-client';
import { mailsTo, mailTo } from '../support/mailbox';
import { jpeg } from '../support/portal-fixtures';
import { MILLWRIGHT, startMillwright } from '../support/processes';
import { rawMail } from '../support/raw-mail';
import { startServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

const TICKETS = '/en/mykomax/tickets';

const server = await startServer();
afterAll(() => server.stop());
const [customer, employee] = await Promise.all([
  signedIn(server, ACCOUNTS.customer),
  signedIn(server, ACCOUNTS.employee),
]);

const proxy = (client: Client, operationName: string, variables: object) =>
  client.send('/api/tickets-proxy', { json: { operationName, variables } });

it("a note, an assignee and a note's file change nothing that a customer can fetch", async () => {
  // Without the keys of fresh forms and the page's nonce, which differ each time.
  const visible = (html: string) => html.replaceAll(/<script.*?<\/script>|<[^>]+>/gs, '');
  const pages = [`${TICKETS}/1003`, `${TICKETS}/list`, `${TICKETS}/list?text=goodwill`, '/en/mykomax'];
  const asCustomer = async () => [
    ...(await Promise.all(pages.map(async (page) => visible((await customer.follow(page)).text)))),
    (await proxy(customer, 'ticket', { id: '1003' })).text,
    (await proxy(customer, 'tickets', {})).text,
    (await proxy(customer, 'tickets', { text: 'goodwill' })).text,
    await mailsTo(server, ACCOUNTS.customer),
  ];
  const before = await asCustomer();

  const file = (await employee.send('/api/uploads?name=secret.jpg', { body: jpeg() })).json() as Attachment;
  const note = { id: '1003', comment: 'No goodwill for <b>them</b>', attachments: [file.id] };
  expect((await proxy(employee, 'addNote', note)).status).toBe(200);
  expect((await proxy(employee, 'assignTicket', { id: '1003', assignee: ACCOUNTS.employee })).status).toBe(200);

  expect(await asCustomer()).toEqual(before);
  for (const address of [`${TICKETS}/1003`, `${TICKETS}/1003.data`]) {
    expect((await customer.send(address)).text).not.toMatch(/No goodwill|secret\.jpg/);
    expect((await employee.send(address)).text).toContain('No goodwill');
  }
  expect((await employee.send(`${TICKETS}/1003`)).text).toContain('&lt;b&gt;them');
  expect((await employee.send(`${TICKETS}/1003/note-files/${file.id}`)).status).toBe(200);
  for (const folder of ['note-files', 'attachments'])
    expect((await customer.send(`${TICKETS}/1003/${folder}/${file.id}`)).status).toBe(404);
});

it('the desk is for employees only', async () => {
  for (const page of ['phoned', 'mail', 'reports', 'rules']) {
    expect((await employee.send(`${TICKETS}/${page}`)).status).toBe(200);
    expect((await customer.send(`${TICKETS}/${page}`)).status).toBe(403);
  }
  expect((await proxy(customer, 'addNote', { id: '1003', comment: 'Mine' })).status).toBe(403);
  expect((await proxy(customer, 'assignTicket', { id: '1003', assignee: ACCOUNTS.employee })).status).toBe(403);
  expect((await proxy(employee, 'assignTicket', { id: '1003', assignee: ACCOUNTS.customer })).status).toBe(422);
  expect((await employee.send(`${TICKETS}/newticket`)).location).toBe(`${TICKETS}/phoned`);
});

it('with a remote ticket service, an employee is offered only what that can do', async () => {
  const remote = await startServer('remote');
  onTestFinished(() => remote.stop());
  const staff = await signedIn(remote, ACCOUNTS.employee);
  const page = await staff.send(`${TICKETS}/1003`);
  expect([page.status, page.text.includes('Internal note')]).toEqual([200, false]);
  expect((await staff.send(`${TICKETS}/list`)).text).not.toContain('tickets/reports');
  expect((await proxy(staff, 'addNote', { id: '1003', comment: 'Note' })).json()).toMatchObject({
    errors: [{ code: 'notPossible' }],
  });
});

function pipe(source: Uint8Array, ...nodeOptions: string[]) {
  const command = startMillwright(['receive-mail'], server.environment, nodeOptions);
  command.child.stdin!.end(source);
  return command;
}

/** Kills the process as it is about to run a statement with these words. */
const killedAt = (words: string) =>
  `--import=data:text/javascript,${encodeURIComponent(`
    import { createRequire } from 'node:module';
    const { prototype } = createRequire(${JSON.stringify(MILLWRIGHT)})('libsql');
    const { prepare } = prototype;
    prototype.prepare = function (sql) {
      if (sql.includes(${JSON.stringify(words)})) process.kill(process.pid, 'SIGKILL');
      return prepare.call(this, sql);
    };`)}`;

it('receive-mail, killed before and after its commit, loses and doubles nothing', async () => {
  await proxy(employee, 'replyToTicket', { id: '1003', comment: 'Send a photo.' });
  const { replyTo } = await mailTo(server, ACCOUNTS.customer, ({ text }) => text.includes('Send a photo.'));
  const source = await rawMail({ to: replyTo, text: 'Here.', attachments: [{ filename: 'a.jpg', content: jpeg() }] });
  async function answers() {
    const { data } = (await proxy(customer, 'ticket', { id: '1003' })).json();
    return data.ticket.entries.filter(({ text }) => text === 'Here.');
  }

  expect(await pipe(source, killedAt('insert into "outbox"')).exited).toBeNull();
  expect(await answers()).toEqual([]);
  expect(await pipe(source, killedAt('insert into "arrived_mails"')).exited).toBeNull();
  expect(await answers()).toHaveLength(1);
  const last = pipe(source);
  expect([await last.exited, last.stdout()]).toEqual([0, 'Added to ticket 1003.\n']);
  expect(await answers()).toMatchObject([{ attachments: [{ fileName: 'a.jpg' }] }]);
  expect(await pipe(Buffer.alloc(0)).exited).toBe(65);
});

it('a mailed document is only ever a download, and the browser still cannot upload one', async () => {
  await proxy(employee, 'replyToTicket', { id: '1003', comment: 'Send the report.' });
  const { replyTo } = await mailTo(server, ACCOUNTS.customer, ({ text }) => text.includes('Send the report.'));
  const attachments = [
    { filename: 'report.pdf', content: '%PDF-1.7\n' },
    { filename: 'report.html', content: '<script>alert(1)</script>' },
    { filename: 'plot.svg', content: '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>' },
  ];
  await pipe(await rawMail({ to: replyTo, text: 'Attached.', attachments })).exited;
  const { entries } = (await proxy(customer, 'ticket', { id: '1003' })).json().data.ticket;
  for (const [index, { filename, content }] of attachments.entries()) {
    const address = `${TICKETS}/1003/attachments/${entries.at(-1).attachments[index].id}`;
    const { text, headers } = await customer.send(address);
    expect([text, headers['x-content-type-options']]).toEqual([content, 'nosniff']);
    expect(headers['content-type']).toMatch(/^application\/(?:pdf|octet-stream)$/);
    expect(headers['content-disposition']).toContain(`attachment; filename="${filename}"`);
    expect((await customer.send(`/api/uploads?name=${filename}`, { body: Buffer.from(content) })).status).toBe(415);
  }
});

it("fetching a closing mail's links rates nothing, and posting to one needs no sign-in", async () => {
  await proxy(employee, 'replyToTicket', { id: '1003', comment: 'All done.', status: 'closed' });
  const { text } = await mailTo(server, ACCOUNTS.customer, (mail) => mail.text.includes('All done.'));
  const links = text.match(/http\S+\/rating\/\S+/g)!;
  const isRated = async () => (await customer.send(`${TICKETS}/1003`)).text.includes('Thank you for your rating.<');
  expect(await Promise.all(links.map(async (link) => (await fetch(link)).status))).toEqual([200, 200, 200, 200, 200]);
  expect(await isRated()).toBe(false);
  const rated = await fetch(links[1], { method: 'POST', body: new URLSearchParams({ score: '4' }) });
  expect([rated.status, rated.headers.get('cache-control'), await isRated()]).toEqual([200, 'private, no-store', true]);
});

it("a report's workbook holds its figures as numbers", async () => {
  const { bytes } = await employee.send(`${TICKETS}/reports?by=model&format=xlsx`);
  const [name, , , opened] = spreadsheets.read({ name: 'report', bytes }, () => true).value![0].rows.at(-1)!.cells;
  expect([name, opened]).toEqual(['Total', expect.any(Number)]);
});
