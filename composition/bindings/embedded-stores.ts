import type { Database } from '~/adapters/sql/database';
import { ok } from '~/domain/shared/result';
import type { Transactions } from '~/domain/shared/transactions';
import type { ImportReport } from '~/domain/transfer/import-report';
import type { ImportOptions, SiteFolderPart } from '~/domain/transfer/site-folder-part';

const databases = new WeakMap<object, Database>();

/** Makes a store that lives in the database. Any other, remote or a maintainer's own, may be slow. */
export function embeddedStore<Store extends object>(database: Database, create: (database: Database) => Store): Store {
  const store = create(database);
  databases.set(store, database);
  return store;
}

export function areEmbedded(database: Database, ...stores: readonly object[]): boolean {
  return stores.every((store) => databases.get(store) === database);
}

/** A transaction waits for nothing but the database, so work that asks any other store runs without one. */
export function transactionsOver(database: Database, ...stores: readonly object[]): Transactions {
  return areEmbedded(database, ...stores) ? database : { atomically: (work) => work() };
}

/** Writes a part of the site folder before the import's transaction. Only a first start does so: commands use no override. */
export function beforeTheTransaction(part: SiteFolderPart): SiteFolderPart {
  return {
    ...part,
    async read(directory, reading) {
      const pending = await part.read(directory, reading);
      if (!pending.ok) return pending;
      let report: ImportReport | undefined;
      const saveFiles = async (): Promise<void> => {
        report = await pending.value({ dryRun: false, force: false, prune: false });
      };
      return ok(Object.assign(async (options: ImportOptions) => report ?? pending.value(options), { saveFiles }));
    },
  };
}
