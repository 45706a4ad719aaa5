import { afterAll, expect, it } from 'vitest';
import { createSqlDirectory } from '~/adapters/sql/directory/sql-directory';
import { createSqlMachines } from '~/adapters/sql/machines/sql-machines';
import { createSqlTickets } from '~/adapters/sql/tickets/sql-tickets';
import { asAdministrator } from '~/domain/directory/user-admin/administrator';
import { siteWith } from '../adapters/site-folder/small-site';
import { DEMO_ROLES } from '../support/demo-roles';
import { ALPENKABEL, TICKET_FORM } from '../support/portal-fixtures';
import { openTestInstallation } from '../support/test-installation';

const backend = await openTestInstallation();
afterAll(() => backend.close());
const elsewhere = backend.get('database');
/** The demo's pages take seconds to read, and concern none of these stores. */
const folders = backend.get('contentFolders');
const contentFolders = { ...folders, read: () => folders.read(siteWith()) };

it.each(['ticketStore', 'machineStore', 'directory'] as const)(
  'no transaction waits for an overridden %s',
  async (name) => {
    const calls = { all: 0, inTransaction: [] as string[] };

    /** Outside a transaction, `afterCommit` calls back at once. */
    const noting =
      (method: string, call: (...args: unknown[]) => unknown) =>
      async (...args: unknown[]) => {
        let isFree = false;
        await get('database').afterCommit(async () => void (isFree = true));
        calls.all++;
        if (!isFree) calls.inTransaction.push(method);
        return call(...args);
      };
    const watched = <Store extends object>(store: Store) =>
      Object.fromEntries(Object.entries(store).map(([method, call]) => [method, noting(method, call)])) as Store;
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
