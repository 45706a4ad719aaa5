import type { PaperStore } from '~/domain/documents/paper-requests';
import { storedPaperRequest } from '~/domain/documents/stored';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import { documentsOf } from '../documents';
import { comparable } from '../folding';
import { pagedOf } from '../paging';
import type { DocumentTables } from './tables';

export function createSqlPaperRequests(database: Database): PaperStore {
  const db = () => database.query<DocumentTables>();
  const requests = () => db().selectFrom('paper_requests').select('document');

  return {
    byId: async (id) => (await documentsOf(storedPaperRequest, requests().where('id', '=', comparable(id))))[0],
    from: (emails) => documentsOf(storedPaperRequest, requests().where('email', 'in', ['', ...emails])),
    async list(areSent, page) {
      const matching = requests().where('sent_on', areSent ? '!=' : '=', '');
      const found = await pagedOf(matching.orderBy('sent_on', 'desc').orderBy('due_on').orderBy('id'), page);
      return { ...found, items: found.items.map(({ document }) => parseJson(storedPaperRequest, document)) };
    },
    async save(request) {
      const { id, email, dueOn, sentOn = '' } = request;
      const row = { id, email, due_on: dueOn, sent_on: sentOn, document: toJson(request) };
      await db()
        .insertInto('paper_requests')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute();
    },
    async remove(id) {
      await db().deleteFrom('paper_requests').where('id', '=', id).execute();
    },
  };
}
