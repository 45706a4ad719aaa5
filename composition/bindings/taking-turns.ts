import type { Database } from '~/adapters/sql/database';
import { nextNumber } from '~/adapters/sql/shared/counters';
import type { Write } from '~/domain/access/write';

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
