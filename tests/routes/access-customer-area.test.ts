import type { RouteConfigEntry } from '@react-router/dev/routes';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import routes from '~/ui/routes';
import type { Client, SendOptions } from '../support/http-client';
import { jpeg, OWN_MACHINE } from '../support/portal-fixtures';
import { MODES, startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

interface Case {
  /** As in the route table, after the customer area's segment; or a whole path beneath `/api/`. */
  readonly route: string;
  readonly address?: string;
  /** Finds the address among the links of this page, as the customer sees it. */
  readonly linkedFrom?: readonly [page: string, link: RegExp];
  readonly send?: SendOptions;
  /** For the customer, the administrator, the other customer, the newcomer and the employee. */
  readonly statuses: readonly number[];
  /** The employee's, where there is a service desk. */
  readonly atDesk?: number;
  /** With remote tickets, it is not there for any user of tickets. */
  readonly needsDesk?: boolean;
}

const EVERYONE = [200, 200, 200, 200, 200];
const ADMINISTRATORS = [403, 200, 403, 403, 200];
const TICKET_USERS = [200, 200, 200, 403, 200];
const INVENTORY_USERS = [200, 200, 200, 403, 403];
const TICKET_READERS = [200, 200, 404, 403, 200];
const MACHINE_OWNERS = [200, 200, 404, 403, 403];

const EMPLOYEES = [403, 403, 403, 403, 200];

const SOFTWARE_FILE = '_downloads/files/:softwareId/:version/:fileName';

const CASES: readonly Case[] = [
  { route: '', statuses: EVERYONE },
  { route: 'account', statuses: EVERYONE },
  { route: '*', address: 'nothing/here', statuses: [404, 404, 404, 404, 404] },
  { route: 'inventory', statuses: INVENTORY_USERS },
  { route: 'inventory/old', statuses: INVENTORY_USERS },
  { route: 'inventory/:code', address: `inventory/${OWN_MACHINE}`, statuses: MACHINE_OWNERS },
  { route: 'inventory/:code/label', address: `inventory/${OWN_MACHINE}/label`, statuses: MACHINE_OWNERS },
  { route: 'inventory/:code/parts', address: `inventory/${OWN_MACHINE}/parts`, statuses: MACHINE_OWNERS },
  {
    route: 'inventory/:code/parts/:id',
    linkedFrom: [`inventory/${OWN_MACHINE}/parts`, /inventory\/\w+\/parts\/\w+/],
    statuses: MACHINE_OWNERS,
  },
  { route: 'tickets', statuses: [302, 302, 302, 403, 302] },
  { route: 'tickets/list', statuses: TICKET_USERS },
  { route: 'tickets/newticket', statuses: TICKET_USERS, atDesk: 302 },
  {
    route: 'tickets/newticket',
    address: `tickets/newticket?machine=${OWN_MACHINE}`,
    statuses: [200, 200, 404, 403, 404],
  },
  { route: 'tickets/newticket', send: { form: {} }, statuses: [422, 422, 422, 403, 422], atDesk: 302 },
  { route: 'tickets/:id', address: 'tickets/1003', statuses: TICKET_READERS },
  { route: 'tickets/:id', address: 'tickets/1006', statuses: [404, 404, 200, 403, 200] },
  {
    route: 'tickets/:id',
    address: 'tickets/1004',
    send: { form: { intent: 'comment', comment: 'Hello' } },
    statuses: [303, 303, 404, 403, 303],
  },
  {
    route: 'tickets/:id',
    address: 'tickets/1004',
    send: { form: { intent: 'reply', comment: 'Hello' } },
    statuses: [403, 403, 404, 403, 303],
  },
  {
    route: 'tickets/:id/attachments/:attachmentId',
    linkedFrom: ['tickets/1007', /tickets\/1007\/attachments\/[\w-]+/],
    statuses: TICKET_READERS,
  },
  ...['phoned', 'mail', 'reports', 'rules'].map((page) => ({
    route: `tickets/${page}`,
    statuses: EMPLOYEES,
    needsDesk: true,
  })),
  { route: 'tickets/mail/:key', address: 'tickets/mail/none', statuses: [403, 403, 403, 403, 404], needsDesk: true },
  {
    route: 'tickets/:id/presence',
    address: 'tickets/1003/presence',
    send: { form: {} },
    statuses: EMPLOYEES,
    needsDesk: true,
  },
  {
    route: 'tickets/:id/note-files/:fileId',
    address: 'tickets/1003/note-files/none',
    statuses: [404, 404, 404, 403, 404],
  },
  { route: 'locations', statuses: EVERYONE },
  { route: '_downloads', address: 'wire-flow', statuses: [200, 403, 403, 403, 403] },
  {
    route: SOFTWARE_FILE,
    address: 'wire-flow/files/wire-flow-connector/3.2.0/wire-flow-connector-3.2.0-windows.zip',
    statuses: [200, 403, 403, 403, 403],
  },
  {
    route: SOFTWARE_FILE,
    address: 'wire-flow/files/wire-flow-server/5.4.1/wire-flow-server-5.4.1-linux.zip',
    statuses: [404, 403, 403, 403, 403],
  },
  { route: 'user-admin', statuses: ADMINISTRATORS },
  { route: 'user-admin', send: { form: {} }, statuses: [403, 422, 403, 403, 422] },
  { route: 'user-admin/organizations', statuses: ADMINISTRATORS },
  { route: 'user-admin/audit', statuses: ADMINISTRATORS },
  { route: 'user-admin/audit/download', statuses: ADMINISTRATORS },
  { route: 'user-admin/:id', address: 'user-admin/demo-customer', statuses: ADMINISTRATORS },
  { route: 'user-admin/:id', address: 'user-admin/demo-other', statuses: [403, 404, 403, 403, 200] },
  {
    route: '/api/tickets-proxy',
    send: { json: { operationName: 'ticket', variables: { id: '1003' } } },
    statuses: TICKET_READERS,
  },
  { route: '/api/uploads', send: { body: jpeg() }, statuses: [201, 201, 201, 403, 201] },
  {
    route: '/api/uploads/:id',
    address: '/api/uploads/any',
    send: { method: 'DELETE' },
    statuses: [204, 204, 204, 403, 204],
  },
];

const inPortal = (address: string) => (address.startsWith('/') ? address : `/en/mykomax/${address}`.replace(/\/$/, ''));
const flatten = (entries: readonly RouteConfigEntry[]): RouteConfigEntry[] =>
  entries.flatMap((entry) => [entry, ...flatten(entry.children ?? [])]);

it('the table has every route of the customer area', () => {
  const declared = flatten(flatten(routes).find(({ id }) => id === 'portal')!.children!).map(({ path = '' }) => path);
  expect(new Set(CASES.map(({ route }) => route).filter((route) => !route.startsWith('/')))).toEqual(new Set(declared));
});

describe.each(MODES)('in %s mode', (mode) => {
  let server: TestServer;
  let clients: Client[];

  beforeAll(async () => {
    server = await startServer(mode);
    clients = await Promise.all(Object.values(ACCOUNTS).map((email) => signedIn(server, email)));
    const { id } = (await clients[0]!.send('/api/uploads', { body: jpeg() })).json() as { id: string };
    await clients[0]!.send(inPortal('tickets/1007'), {
      form: { intent: 'comment', comment: 'A photo', attachments: id },
    });
  });
  afterAll(() => server.stop());

  const named = CASES.map(
    (entry) => [`${entry.send ? 'writing to' : 'reading'} ${inPortal(entry.address ?? entry.route)}`, entry] as const,
  );

  it.each(named)('%s', async (_name, { route, address = route, linkedFrom, send, statuses, atDesk, needsDesk }) => {
    const withDesk = atDesk ? statuses.with(-1, atDesk) : statuses;
    const withoutDesk = needsDesk ? [404, 404, 404, 403, 404] : statuses;
    const link = linkedFrom?.[1].exec((await clients[0]!.send(inPortal(linkedFrom[0]))).text)![0];
    const path = inPortal(link ?? address);

    const replies = await Promise.all(clients.map((client) => client.send(path, send)));
    expect(replies.map(({ status }) => status)).toEqual(mode === 'embedded' ? withDesk : withoutDesk);
    for (const { headers } of replies) expect(headers['cache-control']).toBe('private, no-store');

    const anonymous = await server.client().send(path, send);
    const isSentToSignIn = anonymous.status === 302 && anonymous.location!.includes('/authorize?');
    expect(path.startsWith('/api/') ? anonymous.status === 401 : isSentToSignIn).toBe(true);

    const crossSite = await clients[0]!.send(path, {
      method: 'POST',
      ...send,
      headers: { 'sec-fetch-site': 'cross-site' },
    });
    expect(crossSite.status).toBe(403);
  });
});
