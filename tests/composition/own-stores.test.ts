import { afterAll, expect, it, onTestFinished } from 'vitest';
import type { Database } from '~/adapters/sql/database';
import { createSqlDirectory } from '~/adapters/sql/directory/sql-directory';
import { createSqlEnquiries } from '~/adapters/sql/enquiries/sql-enquiries';
import { createSqlMachines } from '~/adapters/sql/machines/sql-machines';
import { createSqlTickets } from '~/adapters/sql/tickets/sql-tickets';
import { seedDemoDirectory } from '~/composition/demo-directory';
import { OPERATOR } from '~/domain/access/actor';
import { asAdministrator } from '~/domain/directory/user-admin/administrator';
import type { Enquiry, EnquiryStore } from '~/domain/enquiries/enquiry';
import { MINUTE, SECOND, timestamp } from '~/domain/shared/clock';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { siteWith, SVG } from '../adapters/site-folder/small-site';
import { memoryFileStore } from '../domain/media/memory-file-store';
import { accepted } from '../integration/desk/open-desk';
import { DEMO_ROLES } from '../support/demo-roles';
import { EXPERT } from '../support/enquiry-fixtures';
import { fakeClock } from '../support/fakes';
import { ALPENKABEL, TICKET_FORM } from '../support/portal-fixtures';
import { openTestInstallation } from '../support/test-installation';

const backend = await openTestInstallation();
afterAll(() => backend.close());
const elsewhere = backend.get('database');
/** The demo's pages take seconds to read, and concern none of these stores. */
const folders = backend.get('contentFolders');
const contentFolders = { ...folders, read: () => folders.read(siteWith()) };

/** Outside a transaction, `afterCommit` calls back at once. */
function watching(database: () => Database) {
  const calls = { all: 0, inTransaction: [] as string[] };
  const noting =
    (method: string, call: (...args: unknown[]) => unknown) =>
    async (...args: unknown[]) => {
      let isFree = false;
      await database().afterCommit(async () => void (isFree = true));
      calls.all++;
      if (!isFree) calls.inTransaction.push(method);
      return call(...args);
    };
  const watched = <Store extends object>(store: Store) =>
    Object.fromEntries(Object.entries(store).map(([method, call]) => [method, noting(method, call)])) as Store;
  return { calls, watched };
}

it.each(['ticketStore', 'machineStore', 'directory'] as const)(
  'no transaction waits for an overridden %s',
  async (name) => {
    const { calls, watched } = watching(() => get('database'));
    const { people, organizations } = createSqlDirectory(elsewhere);
    const own = {
      ticketStore: () => watched(createSqlTickets(elsewhere)),
      machineStore: () => watched(createSqlMachines(elsewhere)),
      directory: () => ({ people: watched(people), organizations: watched(organizations) }),
    };
    const { get, collect, close } = await openTestInstallation({ overrides: { contentFolders, [name]: own[name]() } });

    try {
      for (const task of collect('startTasks')) await (await task())?.();
      const user = {
        id: 'demo-customer',
        fullName: 'Nora',
        email: '',
        organizations: [ALPENKABEL],
        isEmployee: false,
        services: ['ticketing' as const],
        idToken: () => '',
      };
      const opened = await get('ticketDesk').open(user, TICKET_FORM);
      const commented =
        opened.ok && (await get('ticketDesk').act(user, opened.value.id, { intent: 'comment', comment: 'More' }));
      const [admin, leaver] = await Promise.all(
        ['demo-admin', user.id].map((id) => get('directory').people.byIds([id])),
      );
      const left = await get('userChanges').apply(
        asAdministrator(admin![0]!, false, DEMO_ROLES.applications)!,
        leaver![0]!,
        {
          intent: 'delete',
        },
      );

      expect([commented, left]).toMatchObject([{ ok: true }, { ok: true }]);
      expect(calls.all).toBeGreaterThan(0);
      expect(calls.inTransaction).toEqual([]);
    } finally {
      await close();
    }
  },
);

it("a site's import stores the catalogue's pictures before its transaction", async () => {
  const { calls, watched } = watching(() => get('database'));
  const { get, close } = await openTestInstallation({ overrides: { fileStore: watched(memoryFileStore()) } });
  onTestFinished(close);
  const folder = siteWith({
    'catalogue/products.csv': 'Name,Category,Images\nCutter,Cutting,cutter.svg\n',
    'catalogue/cutter.svg': SVG,
  });

  expect((await get('siteTransfer').seed(folder)).errors).toEqual([]);
  expect(calls.all).toBeGreaterThan(0);
  expect(calls.inTransaction).toEqual([]);
});

it("a form's change and an erasure ask a content source outside their transactions", async () => {
  await backend.get('siteTransfer').seed(siteWith());
  const { calls, watched } = watching(() => get('database'));
  // In place of the cached one, which would hide a call.
  const content = watched(backend.get('contentSource'));
  const { get, close } = await openTestInstallation({ overrides: { content, contentSource: content } });
  onTestFinished(close);
  await seedDemoDirectory({ directory: get('directory'), transactions: get('transactions'), clock: get('clock') });

  const address = { key: 'expert', language: 'en' } as const;
  const { version, copy } = await accepted(get('formRecords').open(OPERATOR, address));
  await accepted(get('formRecords').save(OPERATOR, { ...address, seen: version, copy }));
  const [leaver] = await get('directory').people.byIds(['demo-customer']);
  await accepted(get('erasePerson')(OPERATOR, leaver!.email));
  expect(calls.inTransaction).toEqual([]);
});

async function sendingTo(add: EnquiryStore['add'], all: EnquiryStore['all'] = async () => []) {
  await backend.get('siteTransfer').seed(siteWith());
  const { calls, watched } = watching(() => get('database'));
  const clock = fakeClock();
  const enquiryStore = watched({ add, all, removeBefore: async () => {} });
  const { get, close } = await openTestInstallation({
    overrides: { contentSource: backend.get('contentSource'), enquiryStore, clock },
  });
  onTestFinished(close);
  const { main } = await get('sites').network();
  const visit = await get('sites').publicVisit({ site: main, locale: main.defaultLocale });
  const visitor = { address: 'office', isEditor: false, user: async () => undefined, cookie: () => undefined };
  return {
    get,
    calls,
    clock,
    send: (message: string) =>
      accepted(get('enquiries').submit('expert', { fields: { ...EXPERT, message }, visit, visitor })),
    forward: get('enquiryForwarding')!.forward,
    listed: async () => messagesOf(await get('leads').all()),
  };
}

const messagesOf = (enquiries: readonly Enquiry[]) => enquiries.map(({ answers }) => answers.message);

it('an overridden enquiryStore is given each enquiry after its commit, and once more if it refused', async () => {
  const taken: Enquiry[] = [];
  let isDown = false;
  const { send, forward, listed, calls, clock } = await sendingTo(
    async (one) => (isDown ? Promise.reject(new ServiceUnavailable('CRM', 'down')) : void taken.push(one)),
    async () => taken,
  );

  await send('First');
  isDown = true;
  clock.advance(1);
  await send('Second');
  await forward();
  expect([messagesOf(taken), await listed()]).toEqual([['First'], ['First', 'Second']]);
  isDown = false;
  await Promise.all([forward(), forward()]);
  expect([messagesOf(taken), calls.inTransaction]).toEqual([['First', 'Second'], []]);
});

it('no instance repeats a delivery to an overridden enquiryStore until it counts as dead', async () => {
  const deliveries: number[] = [];
  let started = 0;
  const { send, forward, clock } = await sendingTo(async () => {
    if (++started > 1) return;
    for (const waited of [10 * SECOND, 5 * MINUTE]) {
      clock.advance(waited);
      await forward();
      deliveries.push(started);
    }
  });

  await send('Slow');
  expect(deliveries).toEqual([1, 2]);
});

it('enquiries from before an override stay in the database, and in the list', async () => {
  const taken: Enquiry[] = [];
  const { get, forward, listed } = await sendingTo(async (one) => void taken.push(one));
  await createSqlEnquiries(get('database')).add({
    id: 'earlier',
    form: 'expert',
    receivedAt: timestamp(get('clock')),
    language: 'en',
    page: 'https://works.test/en',
    answers: { message: 'Earlier' },
  });

  await forward();
  expect([await listed(), taken]).toEqual([['Earlier'], []]);
});
