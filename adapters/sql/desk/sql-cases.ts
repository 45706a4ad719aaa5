import type { Kysely } from 'kysely';
import type { CaseStore } from '~/domain/desk/desk-stores';
import { storedCase } from '~/domain/desk/stored';
import { parseJson } from '../columns';
import type { Database } from '../database';
import { comparable } from '../folding';
import type { TicketTables } from '../tickets/tables';
import { TICKET_COLUMNS, ticketOf } from '../tickets/ticket-rows';
import { addWords } from '../tickets/ticket-words';
import { caseRowOf, stampOf } from './case-rows';
import { countCases, IS_UNRESOLVED, searchCases, sumCases } from './search-cases';
import type { DeskTables } from './tables';

/** `timeZone` is the company's, and decides which day a ticket counts for. */
export function createSqlCases(database: Database, timeZone: string): CaseStore {
  const db = (): Kysely<DeskTables & TicketTables> => database.query();

  return {
    search: (viewer, query) => searchCases(database, viewer, query),
    counts: (viewer, filter) => countCases(db(), viewer, filter),
    sums: (days, by, filter) => sumCases(db(), days, by, filter),

    async load(ticketId) {
      const tickets = db().selectFrom('tickets').select(TICKET_COLUMNS).where('id', '=', comparable(ticketId));
      const row = await (database.engine === 'postgres' ? tickets.forUpdate() : tickets).executeTakeFirst();
      if (!row) return undefined;
      const kept = await db()
        .selectFrom('ticket_cases')
        .select('document')
        .where('ticket_id', '=', ticketId)
        .executeTakeFirst();
      return { ticket: ticketOf(row), kept: kept && parseJson(storedCase, kept.document) };
    },

    async save(file, rules) {
      const row = caseRowOf(file, rules, timeZone);
      await db()
        .insertInto('ticket_cases')
        .values(row)
        .onConflict((conflict) => conflict.column('ticket_id').doUpdateSet(row))
        .execute();
      await addWords(database.query(), row.ticket_id, row.folded_notes);
    },

    behind: (rules) =>
      db()
        .selectFrom('tickets')
        .leftJoin('ticket_cases', 'ticket_id', 'id')
        .select(['id', 'tickets.organization_id as organizationId'])
        .where((eb) =>
          eb.or([
            eb('ticket_id', 'is', null),
            eb('ticket_cases.entry_count', '!=', eb.ref('tickets.entry_count')),
            eb('rules_stamp', '!=', stampOf(rules)).and(IS_UNRESOLVED),
          ]),
        )
        .orderBy('id')
        .execute(),

    async withAlarmBy(now) {
      const rows = await db()
        .selectFrom('ticket_cases')
        .select('ticket_id')
        .where('alarm_at', '<=', now)
        .orderBy('alarm_at')
        .execute();
      return rows.map(({ ticket_id }) => ticket_id);
    },

    async meet(ticketId, { id, name }, now, since) {
      await db().deleteFrom('ticket_presence').where('seen_at', '<', since).execute();
      await db()
        .insertInto('ticket_presence')
        .values({ ticket_id: ticketId, person_id: id, name, seen_at: now })
        .onConflict((conflict) => conflict.columns(['ticket_id', 'person_id']).doUpdateSet({ seen_at: now }))
        .execute();
      return db()
        .selectFrom('ticket_presence')
        .select(['person_id as id', 'name'])
        .where('ticket_id', '=', ticketId)
        .where('person_id', '!=', id)
        .orderBy('name')
        .execute();
    },
  };
}
