import type { Enquiry } from '~/domain/enquiries/enquiry';
import type { HoldingStore } from '~/domain/enquiries/forwarding';
import type { WaitingList } from '~/domain/enquiries/own-store';
import { storedAnswers } from '~/domain/enquiries/stored';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import type { EnquiryTables } from './tables';

function enquiryOf({ id, form, received_at, language, page, answers }: EnquiryTables['enquiries']): Enquiry {
  return { id, form, receivedAt: received_at, language, page, answers: parseJson(storedAnswers, answers) };
}

export function createSqlEnquiries(database: Database): HoldingStore & WaitingList {
  const db = () => database.query<EnquiryTables>();
  const every = () => db().selectFrom('enquiries').selectAll().orderBy('received_at').orderBy('id');

  return {
    async add({ receivedAt, answers, ...enquiry }) {
      await db()
        .insertInto('enquiries')
        .values({ ...enquiry, received_at: receivedAt, answers: toJson(answers) })
        .onConflict((conflict) => conflict.column('id').doNothing())
        .execute();
    },
    async all(forms) {
      return (await (forms ? every().where('form', 'in', forms) : every()).execute()).map(enquiryOf);
    },
    due: async (now) => (await every().where('due_at', '<=', now).execute()).map(enquiryOf),
    async setDue(id, at) {
      await db().updateTable('enquiries').set({ due_at: at }).where('id', '=', id).execute();
    },
    async claim(id, now, until) {
      const claimed = db().updateTable('enquiries').set({ due_at: until }).where('id', '=', id).returning('id');
      return (await claimed.where('due_at', '<=', now).executeTakeFirst()) !== undefined;
    },
    async remove(id) {
      await db().deleteFrom('enquiries').where('id', '=', id).execute();
    },
    async removeBefore(instant) {
      await db().deleteFrom('enquiries').where('received_at', '<', instant).execute();
    },
  };
}
