import type { Database } from '../database';
import type { SharedTables } from './tables';

/** What is settled once for a whole installation, whichever instance gets there first. */
export interface InstallationFacts {
  read(name: string): Promise<string | undefined>;
  /** Of every name that starts so. */
  valuesUnder(prefix: string): Promise<string[]>;
  /** Resolves with the value that holds: this one, or an earlier one. */
  settle(name: string, value: string): Promise<string>;
}

export function createInstallationFacts(database: Database): InstallationFacts {
  async function read(name: string): Promise<string | undefined> {
    const db = database.query<SharedTables>();
    const row = await db.selectFrom('installation_facts').select('value').where('name', '=', name).executeTakeFirst();
    return row?.value;
  }

  return {
    read,
    async valuesUnder(prefix) {
      const rows = await database.query<SharedTables>().selectFrom('installation_facts').selectAll().execute();
      return rows.filter(({ name }) => name.startsWith(prefix)).map(({ value }) => value);
    },
    async settle(name, value) {
      await database
        .query<SharedTables>()
        .insertInto('installation_facts')
        .values({ name, value })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return (await read(name)) ?? value;
    },
  };
}
