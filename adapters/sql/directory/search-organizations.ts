import { sql } from 'kysely';
import type { SearchCustomers } from '~/domain/directory/customer-office';
import type { OrganizationStore } from '~/domain/directory/directory-port';
import type { Database } from '../database';
import { holds } from '../folding';
import { pagedOf } from '../paging';
import { organizationKey } from './sql-organizations';
import type { DirectoryTables } from './tables';

export function createSqlCustomerSearch(database: Database, organizations: OrganizationStore): SearchCustomers {
  return async ({ text, page }) => {
    const matching = organizationKey(text)
      .split(' ')
      .reduce(
        (rows, word) => rows.where(holds(sql.ref('name_key'), word)),
        database.query<DirectoryTables>().selectFrom('organizations').select('id'),
      );
    const found = await pagedOf(matching.orderBy('name_key'), page);
    return { ...found, items: await organizations.within(found.items.map(({ id }) => id)) };
  };
}
