import type { Kysely } from 'kysely';
import type { ArrivalLog, ArrivedMail } from '~/domain/desk/mail/incoming-mail';
import { storedArrival } from '~/domain/desk/stored';
import { countPages } from '~/domain/shared/paging';
import { toJson } from '../columns';
import type { Database } from '../database';
import { documentsOf } from '../documents';
import { comparable } from '../folding';
import type { DeskTables } from './tables';

function rowOf(mail: ArrivedMail): DeskTables['arrived_mails'] {
  return { key: mail.key, sender: mail.from, held_since: mail.heldFor ? mail.at : null, document: toJson(mail) };
}

export function createSqlArrivals(database: Database): ArrivalLog {
  const db = (): Kysely<DeskTables> => database.query();
  const mails = () => db().selectFrom('arrived_mails');

  return {
    byKey: async (key) =>
      (await documentsOf(storedArrival, mails().select('document').where('key', '=', comparable(key))))[0],
    from: (senders) => documentsOf(storedArrival, mails().select('document').where('sender', 'in', senders)),
    async add(mail) {
      await db()
        .insertInto('arrived_mails')
        .values(rowOf(mail))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
    async replace(mail) {
      await db().updateTable('arrived_mails').set(rowOf(mail)).where('key', '=', mail.key).execute();
    },
    async held(wanted, pageSize) {
      const held = mails().where('held_since', '>', '');
      const { total } = await held.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
      const pageCount = countPages(total, pageSize);
      const page = Math.min(wanted, pageCount);
      const newest = held
        .select('document')
        .orderBy('held_since', 'desc')
        .orderBy('key')
        .limit(pageSize)
        .offset((page - 1) * pageSize);
      return { items: await documentsOf(storedArrival, newest), page, pageCount, total };
    },
  };
}
