import type { Kysely } from 'kysely';
import type { FolderOrigin, NamedRecords, RecordLedger } from '~/domain/transfer/record-ledger';
import { batchesOf } from '../columns';
import type { Database } from '../database';
import { fingerprintOf } from './fingerprint';
import type { TransferTables } from './tables';

type Row = TransferTables['synced_records'];

/** A record as it is now, with the export that its row names. */
interface Compared extends Row {
  readonly isChanged: boolean;
}

const EXPORT_ID_LENGTH = 16;

function derivesFrom({ exportIds }: FolderOrigin, { export_id }: Row): boolean {
  return export_id === null || exportIds.includes(export_id);
}

export function createSqlRecordLedger(database: Database): RecordLedger {
  const db = (): Kysely<TransferTables> => database.query();

  async function compare(records: NamedRecords): Promise<Compared[]> {
    const rows = new Map((await db().selectFrom('synced_records').selectAll().execute()).map((row) => [row.name, row]));
    return Array.from(records, ([name, record]) => {
      const [row, fingerprint] = [rows.get(name), fingerprintOf(record)];
      return { name, fingerprint, export_id: row?.export_id ?? null, isChanged: row?.fingerprint !== fingerprint };
    });
  }

  async function save(records: readonly Compared[], exportOf: (record: Compared) => string | null): Promise<void> {
    const rows = records.map((one) => ({ name: one.name, fingerprint: one.fingerprint, export_id: exportOf(one) }));
    for (const batch of batchesOf(rows)) {
      await db()
        .insertInto('synced_records')
        .values(batch)
        .onConflict((conflict) =>
          conflict.column('name').doUpdateSet((eb) => ({
            fingerprint: eb.ref('excluded.fingerprint'),
            export_id: eb.ref('excluded.export_id'),
          })),
        )
        .execute();
    }
  }

  return {
    editedAmong: async (records, origin) =>
      (await compare(records)).filter((one) => one.isChanged || !derivesFrom(origin, one)).map(({ name }) => name),

    // Another folder ends the guard of an exported edit only by replacing it, which takes force.
    markInSync: async (records, origin) =>
      save(await compare(records), (one) =>
        origin.isSiteFolder || (one.isChanged && !derivesFrom(origin, one)) ? null : one.export_id,
      ),

    noteCopy: (records) =>
      database.atomically(async () => {
        const compared = await compare(records);
        const edits = compared.filter(({ isChanged }) => isChanged);
        const id = fingerprintOf(edits).slice(0, EXPORT_ID_LENGTH);
        await save(edits, () => id);
        return [...new Set(compared.flatMap((one) => (one.isChanged ? id : (one.export_id ?? []))))];
      }),
  };
}
