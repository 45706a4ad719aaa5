import { afterAll, describe, expect, it } from 'vitest';
import type { Attachment } from '~/domain/tickets/ticket';
import { heic, jpeg, OWN_MACHINE, TICKET_FORM } from '../support/portal-fixtures';
import { freePort } from '../support/processes';
import { writeFiles } from '../support/scratch';
import { startServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

const NEW_TICKET = '/en/mykomax/tickets/newticket';
const APOLOGY = 'Sorry, something went wrong. Please try again later or contact support.';

const server = await startServer('embedded', { UPLOAD_MEGABYTES: '1' });
afterAll(() => server.stop());
const [customer, other, employee] = await Promise.all([
  signedIn(server, ACCOUNTS.customer),
  signedIn(server, ACCOUNTS.other),
  signedIn(server, ACCOUNTS.employee),
]);

const upload = (name: string, body: Uint8Array, client = customer) =>
  client.send(`/api/uploads?name=${encodeURIComponent(name)}`, { body });
const proxy = (operationName: string, variables?: object, client = customer) =>
  client.send('/api/tickets-proxy', { json: { operationName, variables } });
const listed = async (query: string, client = customer) =>
  [...(await client.send(`/en/mykomax/tickets/list${query}`)).text.matchAll(/href="[^"]*\/tickets\/(\d+)"/g)].map(
    ([, id]) => id,
  );

async function ticketWith(name: string, bytes: Uint8Array) {
  const { id } = (await upload(name, bytes)).json() as Attachment;
  const page = await customer.follow(NEW_TICKET, { form: { ...TICKET_FORM, attachments: id } });
  return { page, address: `${new URL(page.url).pathname}/attachments/${id}` };
}

describe('the lists', () => {
  it('show customers their own tickets, and staff a queue with what is due first on top', async () => {
    expect(await listed('')).toEqual(['1007', '1003', '1004', '1002', '1001']);
    expect(await listed('?mine=true&status=unresolved')).toEqual(['1003']);
    expect(await listed('?type=nonsense&page=-1&text=%00blade')).toEqual(['1004']);
    expect(await listed('', employee)).toEqual(['1004', '1006', '1007', '1003', '1005']);
  });

  it.each(['inventory', 'inventory/old'])('find machines at /%s, without spaces or case', async (view) => {
    const { text } = await customer.send(`/en/mykomax/${view}?text=cs200+chur`);
    expect([...text.matchAll(/href="[^"]*\/inventory\/(\w{16})"/g)].map(([, code]) => code)).toEqual([OWN_MACHINE]);
  });
});

describe('the forms', () => {
  it('give their messages, and keep what was typed', async () => {
    const { status, text } = await customer.send(NEW_TICKET, { form: { machineName: 'Old <press>' } });
    expect(status).toBe(422);
    for (const missing of [
      'select a location',
      'select a ticket type',
      'select a machine concerned',
      'enter the subject',
      'enter the description',
    ]) {
      expect(text).toContain(`>Please ${missing}<`);
    }
    expect(text).toContain('value="Old &lt;press&gt;"');
    const comment = await customer.send('/en/mykomax/tickets/1003', { form: { intent: 'comment', comment: ' ' } });
    expect(comment.text).toContain('>Please enter a comment<');
  });

  it('give back a comment on a ticket that was closed meanwhile', async () => {
    const { status, text } = await customer.send('/en/mykomax/tickets/1002', {
      form: { intent: 'comment', comment: 'Late' },
    });
    expect([status, text.includes('<q>Late</q>')]).toEqual([409, true]);
  });
});

describe('an attachment', () => {
  it('keeps its name, never runs as a page, and comes in ranges to its organization and staff only', async () => {
    const { page, address } = await ticketWith('故障 Störung.jpg', jpeg());
    expect(page.text).toContain('<span>故障 Störung.jpg</span>');
    const { bytes, headers } = await customer.send(`${address}?dl=true`);
    expect(bytes.equals(jpeg())).toBe(true);
    expect(headers).toMatchObject({
      'content-disposition': expect.stringContaining(`filename*=UTF-8''${encodeURIComponent('故障 Störung.jpg')}`),
      'content-security-policy': expect.stringContaining('sandbox'),
      'x-content-type-options': 'nosniff',
      'cache-control': 'private, no-store',
    });
    const part = await employee.send(address, { headers: { range: 'bytes=6-9' } });
    expect([part.status, part.text]).toEqual([206, 'JFIF']);
    expect((await other.send(address)).status).toBe(404);
    expect((await other.send(address.replace(/tickets\/\d+/, 'tickets/1005'))).status).toBe(404);
  });

  it('from a phone, in HEIC, is a labelled download', async () => {
    const { page, address } = await ticketWith('IMG_0042.HEIC', heic());
    expect(page.text).toContain('<span>IMG_0042.HEIC</span>');
    expect((await customer.send(address)).headers).toMatchObject({ 'content-type': 'image/heic' });
  });

  it('is refused with its cause', async () => {
    expect((await upload('a.jpg', Buffer.alloc(900_000, 'text'))).json()).toMatchObject({ code: 'wrongKind' });
    expect((await upload('a.jpg', jpeg(2 ** 20 + 1))).status).toBe(413);
    const eleven = Array.from({ length: 11 }, (_, index) => index).join();
    expect((await customer.send(NEW_TICKET, { form: { ...TICKET_FORM, attachments: eleven } })).text).toContain(
      '>A message can have up to 10 files.<',
    );
    const { id } = (await upload('a.jpg', jpeg(), other)).json() as Attachment;
    expect((await customer.send(NEW_TICKET, { form: { ...TICKET_FORM, attachments: id } })).text).toContain(
      '>An attached file is no longer available',
    );
  });
});

describe('the tickets proxy', () => {
  it('runs known operations for the user', async () => {
    const { data } = (await proxy('createTicket', TICKET_FORM)).json() as { data: { createTicket: { id: string } } };
    const { id } = data.createTicket;
    await proxy('replyToTicket', { id, comment: 'On it' }, employee);
    expect((await proxy('ticket', { id })).json()).toMatchObject({
      data: { ticket: { status: 'inProgress', replies: 1 } },
    });
    expect((await proxy('addComment', { id })).json()).toEqual({
      errors: [{ code: 'invalid', field: 'comment', message: 'Please enter a comment' }],
    });
    expect((await proxy('ticket', { id }, other)).status).toBe(404);
  });

  it.each([
    { query: '{ tickets { id } }' },
    { operationName: 'tickets', query: '{ a }' },
    { operationName: 'constructor' },
  ])('refuses %j', async (json) => {
    expect((await customer.send('/api/tickets-proxy', { json })).status).toBe(400);
  });
});

it('apologizes while the ticketing service is down, and keeps the text and the rest of the site', async ({
  onTestFinished,
}) => {
  const endpoint = `http://127.0.0.1:${await freePort()}/graphql`;
  const cutOff = await startServer('embedded', { TICKETING_ENDPOINT: endpoint, INFORMATION_CREDENTIAL: 'unused' });
  onTestFinished(() => cutOff.stop());
  const client = await signedIn(cutOff, ACCOUNTS.customer);

  const form = await client.send(NEW_TICKET, { form: TICKET_FORM });
  expect([
    form.status,
    form.text.includes(`>${APOLOGY}<`),
    form.text.includes(`>${TICKET_FORM.description}</textarea>`),
  ]).toEqual([503, true, true]);
  expect((await proxy('tickets', {}, client)).json()).toEqual({ errors: [{ code: 'unavailable', message: APOLOGY }] });
  expect((await client.send('/en/mykomax/tickets/list')).status).toBe(503);
  expect((await client.send(`/en/mykomax/inventory/${OWN_MACHINE}`)).status).toBe(200);
});

it('a form that is sent with files before its scripts arrive comes back, and opens no ticket', async () => {
  const { status, text } = await customer.send(NEW_TICKET, { form: { ...TICKET_FORM, notUploaded: 'blade.jpg' } });
  expect([status, text]).toEqual([
    422,
    expect.stringMatching(/your files were not uploaded.*It stops after ten cuts/s),
  ]);
});

it('a long inventory is searched from the ticket form without scripts, and nothing typed is lost', async () => {
  const rows = Array.from({ length: 120 }, (_, index) => `L-${index},CS 200,Alpenkabel AG,Long hall`);
  writeFiles(server.environment.DATA_DIR!, {
    'long.csv': ['Serial number,Model,Organization,Location', ...rows].join('\n'),
  });
  await server.command('import', 'machines', `${server.environment.DATA_DIR}/long.csv`);
  const offered = (html: string) => [...html.matchAll(/<option value="([\w-]{16})"/g)].map(([, code]) => code!);
  expect(offered((await customer.send(NEW_TICKET)).text)).toEqual([]);
  expect(offered((await customer.send(`${NEW_TICKET}?machine=${OWN_MACHINE}`)).text)).toEqual([OWN_MACHINE]);

  const form = { ...TICKET_FORM, find: 'L-11', machine: '', location: 'org-alpenkabel/Long hall' };
  const { text } = await customer.send(NEW_TICKET, { form: { ...form, intent: 'find' } });
  expect([offered(text).length, text]).toEqual([1, expect.stringContaining('>It stops after ten cuts.</textarea>')]);
  const ticket = await customer.follow(NEW_TICKET, { form: { ...form, machine: offered(text)[0]! } });
  expect([ticket.url, ticket.text]).toEqual([expect.stringMatching(/tickets\/\d+/), expect.stringContaining('L-11')]);
});
