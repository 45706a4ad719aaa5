import { z } from 'zod';
import {
  storedJournalEntry,
  storedLine,
  storedRun,
  type ColumnMapping,
  type ImportRun,
  type ImportRunStore,
} from '~/domain/transfer/imports/import-run';
import { batchesOf, parseJson, toJson, type Json } from '../columns';
import type { Database } from '../database';
import { documentsOf } from '../documents';
import { comparable } from '../folding';
import { pagedOf } from '../paging';
import { fingerprintOf } from './fingerprint';

interface ImportTables {
  import_runs: {
    id: string;
    version: number;
    kind: string;
    started_at: string;
    has_task: number;
    document: Json<ImportRun>;
  };
  import_lines: { run_id: string; part: string; position: number; document: string };
  import_mappings: { id: string; kind: string; used_at: string; document: Json<ColumnMapping> };
}

const JOURNAL = 'journal';
const MAPPINGS_OFFERED = 100;
const storedMapping = z.record(z.string(), z.string());

export function createSqlImportRuns(database: Database): ImportRunStore {
  const db = () => database.query<ImportTables>();
  const runs = () => db().selectFrom('import_runs').select('document');
  const linesOf = (id: string, part: string) =>
    db()
      .selectFrom('import_lines')
      .select('document')
      .where('run_id', '=', id)
      .where('part', '=', part)
      .orderBy('position');

  async function replacePart(id: string, part: string, entries: readonly unknown[]): Promise<void> {
    await db().deleteFrom('import_lines').where('run_id', '=', id).where('part', '=', part).execute();
    for (const batch of batchesOf([...entries.entries()])) {
      const rows = batch.map(([position, entry]) => ({ run_id: id, part, position, document: toJson(entry) }));
      await db().insertInto('import_lines').values(rows).execute();
    }
  }

  return {
    byId: async (id) => (await documentsOf(storedRun, runs().where('id', '=', comparable(id))))[0],
    async list(kinds, page) {
      const found = await pagedOf(
        runs()
          .where('kind', 'in', ['', ...kinds])
          .orderBy('started_at', 'desc')
          .orderBy('id'),
        page,
      );
      return { ...found, items: found.items.map(({ document }) => parseJson(storedRun, document)) };
    },
    withTask: () => documentsOf(storedRun, runs().where('has_task', '=', 1).orderBy('started_at')),
    startedBefore: (instant) => documentsOf(storedRun, runs().where('started_at', '<', instant)),

    async save(given) {
      const run = { ...given, version: given.version + 1 };
      const { id, version, kind, startedAt, task } = run;
      const row = { id, version, kind, started_at: startedAt, has_task: task ? 1 : 0, document: toJson(run) };
      const statement =
        given.version === 0
          ? db().insertInto('import_runs').values(row).returning('id')
          : db()
              .updateTable('import_runs')
              .set(row)
              .where('id', '=', id)
              .where('version', '=', given.version)
              .returning('id');
      return (await statement.execute()).length > 0 ? run : undefined;
    },
    async remove(id) {
      await db().deleteFrom('import_runs').where('id', '=', id).execute();
    },

    async saveLines(id, lines) {
      for (const [group, entries] of Object.entries(lines)) await replacePart(id, group, entries);
    },
    async lines(id, group, page) {
      const found = await pagedOf(linesOf(id, group), page);
      return { ...found, items: found.items.map(({ document }) => parseJson(storedLine, document)) };
    },
    allLines: (id, group) => documentsOf(storedLine, linesOf(id, group)),
    saveJournal: (id, entries) => replacePart(id, JOURNAL, entries),
    journal: (id) => documentsOf(storedJournalEntry, linesOf(id, JOURNAL)),

    async remember(kind, mapping, at) {
      const row = {
        id: fingerprintOf([kind, Object.keys(mapping).toSorted()]),
        kind,
        used_at: at,
        document: toJson(mapping),
      };
      await db()
        .insertInto('import_mappings')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute();
    },
    remembered: (kind) =>
      documentsOf(
        storedMapping,
        db()
          .selectFrom('import_mappings')
          .select('document')
          .where('kind', '=', kind)
          .orderBy('used_at', 'desc')
          .limit(MAPPINGS_OFFERED),
      ),
  };
}
