import { LEAD_MAIL_PREFIX, leadOfMail, type LeadMail, type MailStanding } from '~/domain/enquiries/inbox/lead-mail';
import type { Database } from '../database';
import { releaseFailedMail } from '../mail/sql-failed-mail';
import type { MailTables } from '../mail/tables';
import type { EnquiryTables } from './tables';

const OUT_OF_THE_OUTBOX = { delivered: 'delivered', noRecipient: 'noRecipient', posted: 'discarded' } as const;

export function createSqlLeadMail(database: Database): LeadMail {
  const db = () => database.query<EnquiryTables & MailTables>();
  const queued = () =>
    db().selectFrom('outbox').select(['id', 'due_at', 'reply']).where('id', 'like', `${LEAD_MAIL_PREFIX}%`);
  const failed = () => queued().where((eb) => eb('reply', 'is not', null).or('due_at', 'is', null));

  async function note(id: string, state: keyof typeof OUT_OF_THE_OUTBOX): Promise<void> {
    await db().updateTable('enquiry_details').set({ mail_state: state }).where('id', '=', id).execute();
  }

  return {
    note,

    async noteDelivery(mailId) {
      const id = leadOfMail(mailId);
      if (id !== undefined) await note(id, 'delivered');
    },

    async standingOf(ids) {
      const standing = new Map<string, MailStanding>();
      if (ids.length === 0) return standing;
      // Read first, so that a mail that leaves meanwhile is not taken for discarded.
      const mails = await queued().execute();
      const noted = await db()
        .selectFrom('enquiry_details')
        .select(['id', 'mail_state'])
        .where('id', 'in', ids)
        .execute();
      for (const { id, mail_state } of noted)
        if (mail_state) standing.set(id, { state: OUT_OF_THE_OUTBOX[mail_state] });
      for (const { id: mailId, due_at, reply } of mails) {
        const id = leadOfMail(mailId) ?? '';
        if (standing.get(id)?.state === 'refused') continue;
        const state = due_at === null ? 'refused' : reply === null ? 'waiting' : 'retrying';
        standing.set(id, { state, reply: reply ?? undefined });
      }
      return standing;
    },

    failedIds: async () => [...new Set((await failed().execute()).flatMap(({ id }) => leadOfMail(id) ?? []))],

    async release(enquiryId, dueAt) {
      const own = (await failed().execute()).filter(({ id }) => leadOfMail(id) === enquiryId);
      for (const { id } of own) await releaseFailedMail(database, id, dueAt);
      return own.length > 0;
    },
  };
}
