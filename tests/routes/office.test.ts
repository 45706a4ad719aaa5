import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openInstallation } from '~/composition/installation';
import { granted, OPERATOR } from '~/domain/access/actor';
import { SPREADSHEET_LIMITS } from '~/domain/transfer/spreadsheets/limits';
import type { Client, SendOptions } from '../support/http-client';
import { FOREIGN_MACHINE, OWN_MACHINE } from '../support/portal-fixtures';
import { MODES, startServer, type TestServer } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';
import { STAFF } from '../support/staff';

const SCREENS = [
  'products',
  'enquiries',
  'enquiries/subscribers',
  'enquiries/webhooks',
  'machines',
  'machines/customers',
  'machines/downloads',
  'imports',
];
const FILES = [
  'enquiries/export',
  'machines/export',
  'machines/customers/export',
  'machines/places',
  'machines/labels',
  'api/products',
];

describe.each(MODES)('the office, %s', (mode) => {
  let server: TestServer;
  let office: Client;
  beforeAll(async () => {
    server = await startServer(mode);
    office = await signedIn(server, STAFF.publisher);
  });
  afterAll(() => server?.stop());

  const upload = (kind: string, options: SendOptions) =>
    office.send(`/en/editor/imports/upload?kind=${kind}&name=x.csv`, { method: 'POST', ...options });

  it('opens only to those who have the area', async () => {
    const clients = [
      server.client(),
      await signedIn(server, ACCOUNTS.admin),
      await signedIn(server, STAFF.writer),
      office,
    ];
    for (const path of [...SCREENS, ...FILES]) {
      const replies = await Promise.all(clients.map((client) => client.send(`/en/editor/${path}`)));
      const answers = replies.map(({ status, location }) =>
        status === 401 || location?.includes('sign-in') ? 'sign in' : status,
      );
      expect([path, ...answers]).toEqual([path, 'sign in', 'sign in', 403, 200]);
    }
  });

  it('refuses a file past the limit by its stated length', async () => {
    const headers = { 'content-length': String(SPREADSHEET_LIMITS.bytes + 1) };
    expect((await upload('products', { headers, body: 'Name' })).status).toBe(413);
  });

  it.runIf(mode === 'remote')('says that another system keeps the data, and changes none of it', async () => {
    for (const path of [
      'products',
      'machines',
      'machines/customers',
      'machines/customers/org-alpenkabel',
      'machines/downloads',
      'imports',
    ]) {
      expect((await office.send(`/en/editor/${path}`)).text).toContain('Another system keeps this data');
    }
    const machine = { serialNumber: 'R-1', model: 'CS 200', customer: 'Alpenkabel AG' };
    const replies = [
      await office.send('/en/editor/machines.data', { form: machine }),
      await upload('products', { body: 'Name\nX' }),
      await upload('machines', { body: 'Model\nX' }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([409, 409, 409]);
  });

  it.runIf(mode === 'embedded')("shows the new owner of a machine none of the former's tickets", async () => {
    const [former, buyer] = [await signedIn(server, ACCOUNTS.customer), await signedIn(server, ACCOUNTS.other)];
    const page = `/en/mykomax/inventory/${OWN_MACHINE}`;
    const ticketsOn = async (client: Client) =>
      (await client.send(page)).text.match(/href="[^"]*\/tickets\/\d+"/g) ?? [];
    expect(await ticketsOn(former)).not.toEqual([]);

    const installation = await openInstallation({ environment: server.environment });
    onTestFinished(() => installation.close());
    const [sold, theirs] = await Promise.all(
      [OWN_MACHINE, FOREIGN_MACHINE].map(
        async (code) => granted(await installation.get('machineOffice').byCodes(OPERATOR, [code]))[0]!,
      ),
    );
    await office.send('/en/editor/machines.data', {
      form: { intent: 'move', seen: sold!.version, customer: theirs!.customer },
    });
    expect([(await former.send(page)).status, (await buyer.send(page)).status]).toEqual([404, 200]);
    expect(await ticketsOn(buyer)).toEqual([]);
  });
});
