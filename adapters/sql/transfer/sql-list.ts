import type { z } from 'zod';
import type { ListEntry, StoredList } from '~/domain/transfer/stored-list';
import { batchesOf, parseJson, toJson, type Json } from '../columns';
import type { Database } from '../database';

export function createSqlList<Entry extends ListEntry>(
  database: Database,
  table: ListTable,
  schema: z.ZodType<Entry>,
): StoredList<Entry> {
  const db = () => database.query<ListTables<Entry>>();

  return {
    async all() {
      const rows = await db().selectFrom(table).select('document').orderBy('position').execute();
      return rows.map(({ document }) => parseJson(schema, document));
    },
    replace: (entries) =>
      database.atomically(async () => {
        await db().deleteFrom(table).execute();
        const rows = entries.map((entry, position) => ({ id: entry.id, position, document: toJson(entry) }));
        for (const batch of batchesOf(rows)) await db().insertInto(table).values(batch).execute();
      }),
  };
}

export type ListTable = 'forms' | 'imported_redirects' | 'software' | 'locations';

export type ListTables<Entry> = Record<ListTable, { id: string; position: number; document: Json<Entry> }>;
