import type { HoldingStore } from '~/domain/enquiries/forwarding';
import { storedAnswers } from '~/domain/enquiries/stored';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import type { EnquiryTables } from './tables';

export function createSqlEnquiries(database: Database): HoldingStore {
  const db = () => database.query<EnquiryTables>();

  return {
    async add({ receivedAt, answers, ...enquiry }) {
      await db()
        .insertInto('enquiries')
        .values({ ...enquiry, received_at: receivedAt, answers: toJson(answers) })
        .onConflict((conflict) => conflict.column('id').doNothing())
        .execute();
    },
    async all(forms) {
      const every = db().selectFrom('enquiries').selectAll().orderBy('received_at').orderBy('id');
      const rows = await (forms ? every.where('form', 'in', forms) : every).execute();
      return rows.map(({ id, form, received_at, language, page, answers }) => ({
        id,
        form,
        receivedAt: received_at,
        language,
        page,
        answers: parseJson(storedAnswers, answers),
      }));
    },
    async remove(id) {
      await db().deleteFrom('enquiries').where('id', '=', id).execute();
    },
    async removeBefore(instant) {
      await db().deleteFrom('enquiries').where('received_at', '<', instant).execute();
    },
  };
}
