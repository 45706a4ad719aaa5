import type { DetailsStore } from '~/domain/enquiries/enquiry';
import { storedDetails } from '~/domain/enquiries/stored';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import { documentsOf } from '../documents';
import type { EnquiryTables } from './tables';

export function createSqlEnquiryDetails(database: Database): DetailsStore {
  const db = () => database.query<EnquiryTables>();
  const every = () => db().selectFrom('enquiry_details').select(['id', 'document']);

  return {
    async add({ id, receivedAt }, details) {
      await db()
        .insertInto('enquiry_details')
        .values({ id, received_at: receivedAt, document: toJson(details) })
        .execute();
    },
    byId: async (id) => (await documentsOf(storedDetails, every().where('id', '=', id)))[0],
    async all(receivedBefore) {
      const rows = await (receivedBefore ? every().where('received_at', '<', receivedBefore) : every()).execute();
      return new Map(rows.map(({ id, document }) => [id, parseJson(storedDetails, document)]));
    },
    async remove(id) {
      await db().deleteFrom('enquiry_details').where('id', '=', id).execute();
    },
  };
}
