import type { Database } from '~/adapters/sql/database';
import { nextNumber } from '~/adapters/sql/shared/counters';
import type { Write } from '~/domain/access/write';
import { ok } from '~/domain/shared/result';
import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import type { ImportOptions, SiteFolderPart } from '~/domain/transfer/site-folder-part';

/** Writes under one name never overlap, also on PostgreSQL, so what one has read still holds when it writes. */
export function takingTurns(write: Write, database: Database, name: string): Write {
  return (actor, permission, work) =>
    write(actor, permission, async (note) => {
      await takeTurn(database, name);
      return work(note);
    });
}

/** The turn lasts until the running transaction ends. */
export async function takeTurn(database: Database, name: string): Promise<void> {
  await nextNumber(database, `${name} writes`);
}

/** An import in the browser, and its undo, in turn with the writes of that name. */
export function kindInTurn<Entry>(kind: ImportKind<Entry>, database: Database, name: string): ImportKind<Entry> {
  return { ...kind, records: () => takeTurn(database, name).then(() => kind.records()) };
}

/** Waits before the part's first read, since its guard must see each edit that the import would undo. */
export function partInTurn(part: SiteFolderPart, wait: () => Promise<void>): SiteFolderPart {
  return {
    ...part,
    async read(directory, reading) {
      const pending = await part.read(directory, reading);
      if (!pending.ok) return pending;
      const apply = (options: ImportOptions) => wait().then(() => pending.value(options));
      return ok(Object.assign(apply, { saveFiles: pending.value.saveFiles }));
    },
  };
}
