import type { Case } from '~/domain/desk/case';
import { storedCase } from '~/domain/desk/stored';
import { storedAuditEntry, storedHandover } from '~/domain/directory/stored';
import { storedMail } from '~/domain/mail/stored';
import type { HeldMail, Trace, Traces } from '~/domain/privacy/traces';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { timestamp, type Clock } from '~/domain/shared/clock';
import type { Ticket } from '~/domain/tickets/ticket';
import { storedEntry } from '~/domain/upkeep/stored';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import { foldedNotesOf } from '../desk/case-rows';
import type { DeskTables } from '../desk/tables';
import type { DirectoryTables } from '../directory/tables';
import type { EnquiryTables } from '../enquiries/tables';
import { holds } from '../folding';
import type { MailTables } from '../mail/tables';
import type { TicketTables } from '../tickets/tables';
import { contactOf, progressOf, TICKET_COLUMNS, ticketOf } from '../tickets/ticket-rows';
import { replaceWords } from '../tickets/ticket-words';
import { ACKNOWLEDGEMENT_COLUMNS, type BulletinTables } from '../upkeep/sql-bulletins';
import type { MaintenanceTables } from '../upkeep/sql-maintenance';

interface Found<Held> {
  readonly held: Held;
  save(held: Held): Promise<unknown>;
  remove?(): Promise<unknown>;
}

function traceOver<Held>(find: () => Promise<Found<Held>[]>): Trace<Held> {
  return {
    all: async () => (await find()).map(({ held }) => held),
    async rewrite(change) {
      let count = 0;
      for (const found of await find()) {
        const next = change(found.held);
        if (next !== undefined && canonicalJson(next) === canonicalJson(found.held)) continue;
        await (next === undefined ? found.remove?.() : found.save(next));
        count++;
      }
      return count;
    },
  };
}

export function createSqlTraces(database: Database, clock: Clock): Traces {
  const db = () =>
    database.query<
      DirectoryTables & TicketTables & DeskTables & MailTables & EnquiryTables & BulletinTables & MaintenanceTables
    >();

  /** The search index would otherwise keep their name. */
  async function reindexing(ticketId: string, write: () => Promise<unknown>): Promise<void> {
    async function indexed(): Promise<string> {
      const texts = db().selectFrom('tickets').leftJoin('ticket_cases', 'ticket_id', 'id').where('id', '=', ticketId);
      return Object.values(
        await texts.select(['folded_text', 'folded_contact', 'folded_notes']).executeTakeFirstOrThrow(),
      ).join(' ');
    }
    const before = await indexed();
    await write();
    await replaceWords(database.query(), ticketId, before, await indexed());
  }

  async function casesOf(ids: readonly string[]): Promise<Found<Case>[]> {
    if (ids.length === 0) return [];
    const involved = (await ticketsOf(ids)).map(({ held }) => held.id);
    const rows = await db()
      .selectFrom('ticket_cases')
      .select(['ticket_id', 'document'])
      .where((eb) =>
        eb.or([
          eb('ticket_id', 'in', ['', ...involved]),
          ...ids.map((id) => holds(eb.ref('document'), JSON.stringify(id))),
        ]),
      )
      .execute();
    return rows.map(({ ticket_id, document }) => ({
      held: parseJson(storedCase, document),
      save: (kept) =>
        reindexing(ticket_id, () =>
          db()
            .updateTable('ticket_cases')
            .set({ document: toJson(kept), folded_notes: foldedNotesOf(kept), assignee_id: kept.assignee?.id ?? '' })
            .where('ticket_id', '=', ticket_id)
            .execute(),
        ),
    }));
  }

  async function ticketsOf(ids: readonly string[]): Promise<Found<Ticket>[]> {
    if (ids.length === 0) return [];
    // `like` only narrows the search: an id may hold its wildcards.
    const candidates = db()
      .selectFrom('tickets')
      .select(TICKET_COLUMNS)
      .where((eb) =>
        eb.or([
          eb('contact_id', 'in', ids),
          ...ids.map((id) => eb(eb.cast<string>('document', 'text'), 'like', `%${id.replaceAll(/\W/g, '%')}%`)),
        ]),
      )
      .orderBy('created_at');
    const rows = await (database.engine === 'postgres' ? candidates.forUpdate() : candidates).execute();
    const isInvolved = ({ contact, description, entries }: Ticket): boolean =>
      [contact, ...[description, ...entries].map(({ author }) => author)].some(({ id }) => ids.includes(id));
    return rows
      .map(ticketOf)
      .filter(isInvolved)
      .map((held) => ({
        held,
        save: (ticket) =>
          reindexing(held.id, () =>
            db()
              .updateTable('tickets')
              .set({ ...progressOf(ticket), ...contactOf(ticket.contact) })
              .where('id', '=', held.id)
              .execute(),
          ),
      }));
  }

  async function mailsIn(table: 'outbox' | 'demo_mailbox'): Promise<Found<HeldMail>[]> {
    const rows = await (table === 'outbox'
      ? db().selectFrom(table).select(['id', 'mail', 'posted_at as at']).execute()
      : db().selectFrom(table).select(['id', 'mail', 'received_at as at']).execute());
    // A server's reply may repeat the address that it refused.
    const cleared = table === 'outbox' ? { reply: null } : {};
    return rows.map(({ id, mail, at }) => ({
      held: { id, mail: parseJson(storedMail, mail), postedAt: at },
      save: (held) =>
        db()
          .updateTable(table)
          .set({ mail: toJson(held.mail), ...cleared })
          .where('id', '=', id)
          .execute(),
      remove: () => db().deleteFrom(table).where('id', '=', id).execute(),
    }));
  }

  return {
    directoryHistory: traceOver(async () => {
      const rows = await db().selectFrom('audit_entries').select(['position', 'entry']).orderBy('position').execute();
      return rows.map(({ position, entry }) => ({
        held: parseJson(storedAuditEntry, entry),
        save: (held) =>
          db()
            .updateTable('audit_entries')
            .set({ entry: toJson(held) })
            .where('position', '=', position)
            .execute(),
      }));
    }),
    handovers: traceOver(async () => {
      const rows = await db().selectFrom('ticket_handovers').select('document').orderBy('at').execute();
      return rows.map(({ document }) => ({
        held: parseJson(storedHandover, document),
        save: (held) =>
          db()
            .updateTable('ticket_handovers')
            .set({ document: toJson(held) })
            .where('document', '=', document)
            .execute(),
      }));
    }),
    cases: (ids) => traceOver(() => casesOf(ids)),
    tickets: (ids) => traceOver(() => ticketsOf(ids)),
    mails: traceOver(async () => [...(await mailsIn('outbox')), ...(await mailsIn('demo_mailbox'))]),
    leadNotes: traceOver(async () => {
      const rows = await db().selectFrom('lead_notes').selectAll().orderBy('position').execute();
      return rows.map(({ position, lead_id, ...note }) => ({
        held: { ...note, leadId: lead_id },
        save: ({ text }) => db().updateTable('lead_notes').set({ text }).where('position', '=', position).execute(),
      }));
    }),
    maintenance: traceOver(async () => {
      const rows = await db().selectFrom('maintenance_log').select(['id', 'document']).orderBy('id').execute();
      return rows.map(({ id, document }) => ({
        held: parseJson(storedEntry, document),
        save: (held) =>
          db()
            .updateTable('maintenance_log')
            .set({ document: toJson(held) })
            .where('id', '=', id)
            .execute(),
      }));
    }),
    acknowledgements: async (personIds) =>
      personIds.length === 0
        ? []
        : db()
            .selectFrom('acknowledgements')
            .select(ACKNOWLEDGEMENT_COLUMNS)
            .where('person_id', 'in', personIds)
            .orderBy('at')
            .execute(),

    async expireUploads(ownerIds) {
      if (ownerIds.length === 0) return;
      await db()
        .updateTable('uploads')
        .set({ expires_at: timestamp(clock) })
        .where('owner_id', 'in', ownerIds)
        .where('expires_at', 'is not', null)
        .execute();
    },
  };
}
