import { storedMember } from '~/domain/staff/details';
import type { StaffMember, StaffStore } from '~/domain/staff/member';
import { parseJson, toJson, type Json } from '../columns';
import type { Database } from '../database';

interface StaffTables {
  staff_members: { id: string; email: string; subject: string | null; version: number; member: Json<StaffMember> };
}

export function createSqlStaffStore(database: Database): StaffStore {
  const db = () => database.query<StaffTables>();
  const members = () => db().selectFrom('staff_members').select('member');

  async function bySubject(subject: string): Promise<StaffMember | undefined> {
    const row = await members().where('subject', '=', subject).executeTakeFirst();
    return row && parseJson(storedMember, row.member);
  }

  return {
    bySubject,

    async all() {
      const rows = await members().execute();
      return rows.map(({ member }) => parseJson(storedMember, member)).toSorted((a, b) => a.name.localeCompare(b.name));
    },

    async save(seen) {
      const { id, email, subject = null } = seen;
      if (subject !== null && ((await bySubject(subject))?.id ?? id) !== id) return false;
      const version = seen.version + 1;
      const row = { id, email, subject, version, member: toJson({ ...seen, version }) };
      const saved = await (seen.version === 0
        ? db()
            .insertInto('staff_members')
            .values(row)
            .onConflict((conflict) => conflict.doNothing())
            .returning('id')
            .execute()
        : db()
            .updateTable('staff_members')
            .set(row)
            .where((eb) => eb.and({ id, version: seen.version }))
            .returning('id')
            .execute());
      return saved.length > 0;
    },

    async remove(id) {
      await db().deleteFrom('staff_members').where('id', '=', id).execute();
    },
  };
}
