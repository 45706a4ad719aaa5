import type { Database } from '~/adapters/sql/database';
import { nextNumber } from '~/adapters/sql/shared/counters';
import type { Write } from '~/domain/access/write';

/** Writes under one name never overlap, also on PostgreSQL, so what one has read still holds when it writes. */
export function takingTurns(write: Write, database: Database, name: string): Write {
  return (actor, permission, work) =>
    write(actor, permission, async (note) => {
      await nextNumber(database, `${name} writes`);
      return work(note);
    });
}
