import type { DocumentStore } from '~/domain/documents/document';
import { storedDocument } from '~/domain/documents/stored';
import { modelKey } from '~/domain/machines/machine';
import { countingKey } from '~/domain/machines/serials';
import { batchesOf, parseJson } from '../columns';
import type { Database } from '../database';
import { documentsOf } from '../documents';
import { comparable, holds, searchKey } from '../folding';
import { pagedOf } from '../paging';
import { documentRowOf, serialRowsOf } from './document-rows';
import type { DocumentTables } from './tables';

const MOST_SAMPLES = 200;

export function createSqlDocuments(database: Database): DocumentStore {
  const db = () => database.query<DocumentTables>();
  const documents = () => db().selectFrom('machine_documents').select('document');
  const idsOf = (model: string) =>
    db().selectFrom('document_serials').select('document_id').where('model_key', '=', modelKey(model));

  return {
    near({ model, serialNumber }) {
      const key = countingKey(serialNumber);
      const listed = idsOf(model).where('is_range', '=', 0).where('from_key', '=', key);
      const ranged = idsOf(model).where('is_range', '=', 1).where('from_key', '<=', key).where('to_key', '>=', key);
      return documentsOf(storedDocument, documents().where('id', 'in', listed.unionAll(ranged)));
    },
    samplesOf(model) {
      const limited = idsOf(model).where('from_key', '!=', '').orderBy('is_range', 'desc').limit(MOST_SAMPLES);
      return documentsOf(storedDocument, documents().where('id', 'in', limited).where('audience', '=', 'public'));
    },
    async publicModels() {
      const rows = await db()
        .selectFrom('machine_documents')
        .select((eb) => eb.fn.min('model').as('model'))
        .where('audience', '=', 'public')
        .groupBy('model_key')
        .execute();
      return rows.map(({ model }) => model).toSorted(new Intl.Collator('en', { numeric: true }).compare);
    },
    async hasPublicFile(start) {
      const found = documents().where('checksum_start', '=', comparable(start)).where('audience', '=', 'public');
      return (await found.limit(1).execute()).length > 0;
    },
    byId: async (id) => (await documentsOf(storedDocument, documents().where('id', '=', comparable(id))))[0],
    all: () => documentsOf(storedDocument, documents().orderBy('sequence')),
    async search({ text, kind, audience, page }) {
      let matching = documents().where((eb) =>
        eb.and(
          searchKey(text)
            .split(' ')
            .map((word) => holds(eb.ref('search_text'), word)),
        ),
      );
      if (kind) matching = matching.where('kind', '=', kind);
      if (audience) matching = matching.where('audience', '=', audience);
      const found = await pagedOf(matching.orderBy('model_key').orderBy('sequence', 'desc'), page);
      return { ...found, items: found.items.map(({ document }) => parseJson(storedDocument, document)) };
    },
    change: (saved, removedIds = []) =>
      database.atomically(async () => {
        for (const ids of batchesOf([...removedIds, ...saved.map(({ id }) => id)])) {
          await db().deleteFrom('machine_documents').where('id', 'in', ids).execute();
          await db().deleteFrom('document_serials').where('document_id', 'in', ids).execute();
        }
        for (const rows of batchesOf(saved.map(documentRowOf)))
          await db().insertInto('machine_documents').values(rows).execute();
        for (const rows of batchesOf(saved.flatMap(serialRowsOf)))
          await db().insertInto('document_serials').values(rows).execute();
      }),
  };
}
