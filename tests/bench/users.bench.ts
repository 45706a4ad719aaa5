import { performance } from 'node:perf_hooks';
import type { KyselyPlugin } from 'kysely';
import type { Database } from '~/adapters/sql/database';
import { createSqlDirectory } from '~/adapters/sql/directory/sql-directory';
import { asAdministrator } from '~/domain/directory/user-admin/administrator';
import { createUserQueries, type UserSearch } from '~/domain/directory/user-admin/user-queries';
import { DEMO_ROLES } from '../support/demo-roles';
import { administrator, member, organization, person } from '../support/directory-fixtures';
import { openTestInstallation } from '../support/test-installation';

const SIZES = [100, 1000, 10_000];
const ORGANIZATIONS = 100;
const RUNS = 21;

const installation = await openTestInstallation();
const database = installation.get('database');

let statements = 0;
const counter: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  async transformResult({ result }) {
    statements++;
    return result;
  },
};
const counted: Database = { ...database, query: <Tables>() => database.query<Tables>().withPlugin(counter) };
const directory = createSqlDirectory(counted);
const queries = createUserQueries({
  directory,
  handoverLog: installation.get('handoverLog'),
  clock: installation.get('clock'),
});

const caller = { idToken: () => '' };
const internal = { ...asAdministrator(person('internal'), true, DEMO_ROLES.applications)!, ...caller };
const external = {
  ...asAdministrator(person('external', { memberships: [administrator('org-0')] }), false, DEMO_ROLES.applications)!,
  ...caller,
};
const firstPage: UserSearch = { sort: 'name', descending: false, page: 1 };
const cases = [
  ['all users, first page', internal, firstPage],
  ['all users, last page', internal, { ...firstPage, page: 999_999 }],
  ['all users, search', internal, { ...firstPage, text: 'user-7' }],
  ['all users, pending requests', internal, { ...firstPage, status: 'pending' }],
  ['one organization', external, firstPage],
] as const;

async function addUsers(from: number, to: number): Promise<void> {
  for (let number = from; number < to; number++) {
    const status = number % 10 === 0 ? 'pending' : 'active';
    const memberships = [member(`org-${number % ORGANIZATIONS}`, { application: 'ticketing', status })];
    await directory.people.commit({ person: person(`user-${number}`, { memberships }), audit: [] });
  }
}

async function measure(list: () => Promise<{ total: number }>) {
  const times: number[] = [];
  let found = 0;
  statements = 0;
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    found = (await list()).total;
    times.push(performance.now() - start);
  }
  const median = times.toSorted((a, b) => a - b)[Math.floor(RUNS / 2)]!;
  return { found, statements: statements / RUNS, 'median ms': Number(median.toFixed(1)) };
}

try {
  for (let number = 0; number < ORGANIZATIONS; number++)
    await directory.organizations.save(organization(`org-${number}`));
  const rows = [];
  for (const [index, users] of SIZES.entries()) {
    await database.atomically(() => addUsers(SIZES[index - 1] ?? 0, users));
    for (const [list, viewer, search] of cases)
      rows.push({ users, list, ...(await measure(() => queries.list(viewer, search))) });
  }
  console.log(`The user list on ${database.engine}, ${RUNS} runs each`);
  console.table(rows);
  if (new Set(rows.map((row) => row.statements)).size > 1) {
    console.error('The number of statements depends on the number of users.');
    process.exitCode = 1;
  }
} finally {
  await installation.close();
}
