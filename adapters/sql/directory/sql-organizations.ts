import type { OrganizationStore } from '~/domain/directory/directory-port';
import type { Organization } from '~/domain/directory/organization';
import { storedOrganization } from '~/domain/directory/stored';
import { fail, ok } from '~/domain/shared/result';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import { comparable } from '../folding';
import { nextNumber } from '../shared/counters';
import type { DirectoryTables } from './tables';

export const organizationKey = (name: string): string =>
  comparable(name.normalize().trim().replaceAll(/\s+/g, ' ').toLowerCase());

function organizationOf({ id, version, details }: DirectoryTables['organizations']): Organization {
  return { id, version, ...parseJson(storedOrganization, details) };
}

export function createSqlOrganizations(database: Database): OrganizationStore {
  const db = () => database.query<DirectoryTables>();

  async function byName(name: string): Promise<Organization | undefined> {
    const row = await db()
      .selectFrom('organizations')
      .selectAll()
      .where('name_key', '=', organizationKey(name))
      .executeTakeFirst();
    return row && organizationOf(row);
  }

  async function write({ id, version, name, city, country, subRegion, applications }: Organization): Promise<boolean> {
    const details = toJson({ name, city, country, subRegion, applications });
    const row = { id, version: version + 1, name_key: organizationKey(name), details };
    const statement =
      version === 0
        ? db()
            .insertInto('organizations')
            .values(row)
            .onConflict((conflict) => conflict.doNothing())
            .returning('id')
        : db()
            .updateTable('organizations')
            .set(row)
            .where('id', '=', id)
            .where('version', '=', version)
            .returning('id');
    return (await statement.execute()).length > 0;
  }

  return {
    byName,

    async byIds(ids) {
      if (ids.length === 0) return [];
      const wanted = db()
        .selectFrom('organizations')
        .selectAll()
        .where('id', 'in', [...new Set(ids)].map(comparable));
      return (await wanted.orderBy('name_key').execute()).map(organizationOf);
    },

    async within(scope) {
      if (scope !== 'all' && scope.length === 0) return [];
      const all = db()
        .selectFrom('organizations')
        .selectAll()
        .select((eb) =>
          eb
            .selectFrom('memberships')
            .select(eb.fn.countAll<number>().as('count'))
            .whereRef('organization_id', '=', 'organizations.id')
            .where('invited_until', 'is', null)
            .as('member_count'),
        )
        .orderBy('name_key');
      const rows = await (scope === 'all' ? all : all.where('id', 'in', scope.map(comparable))).execute();
      return rows.map((row) => ({ ...organizationOf(row), memberCount: row.member_count ?? 0 }));
    },

    save: (organization) =>
      database.atomically(async () => {
        // The counter's lock makes two saves of one name take turns.
        await nextNumber(database, 'organization saves');
        const namesake = await byName(organization.name);
        if (namesake && namesake.id !== organization.id) return fail('nameTaken');
        return (await write(organization)) ? ok() : fail('conflict');
      }),
  };
}
