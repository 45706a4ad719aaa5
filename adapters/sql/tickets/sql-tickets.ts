import { expressionBuilder, type Expression, type Kysely, type SqlBool } from 'kysely';
import type { Handover } from '~/domain/directory/ticket-handover';
import { openedAs, withEntry, type Ticket } from '~/domain/tickets/ticket';
import type { TicketStore } from '~/domain/tickets/ticket-store';
import type { Database } from '../database';
import { comparable, searchKey } from '../folding';
import { nextNumber } from '../shared/counters';
import { searchTickets } from './search-tickets';
import type { TicketTables } from './tables';
import { contactOf, progressOf, rowOf, TICKET_COLUMNS, ticketOf } from './ticket-rows';
import { addWords } from './ticket-words';

/** Four digits from the start are easier to tell over the telephone. */
const NUMBERS_START_AFTER = 1000;

function isDue({ organizationId, leaverId }: Handover): Expression<SqlBool> {
  const eb = expressionBuilder<TicketTables, 'tickets'>();
  return eb.and({ organization_id: organizationId, contact_id: leaverId }).and('status', '!=', 'closed');
}

export function createSqlTickets(database: Database): TicketStore {
  const db = (): Kysely<TicketTables> => database.query();

  async function find(column: 'id' | 'opening_key', value: string): Promise<Ticket | undefined> {
    const query = db().selectFrom('tickets').select(TICKET_COLUMNS).where(column, '=', comparable(value));
    const row = await query.executeTakeFirst();
    return row && ticketOf(row);
  }

  return {
    search: (_caller, query) => searchTickets(db(), query),
    byId: (_caller, id) => find('id', id),

    open: (_caller, opening) =>
      database.atomically(async () => {
        // Taking the number first makes a repeat wait for its original, at the cost of a gap.
        const number = NUMBERS_START_AFTER + (await nextNumber(database, 'tickets'));
        const original = await find('opening_key', opening.description.key);
        if (original) return original;
        const ticket = openedAs(String(number), opening);
        const row = rowOf(ticket);
        await db().insertInto('tickets').values(row).execute();
        await addWords(database.query(), row.id, `${row.folded_text} ${row.folded_contact}`);
        return ticket;
      }),

    append: (_caller, id, position, entry) =>
      database.atomically(async () => {
        const ticket = await find('id', id);
        if (ticket?.entries.length !== position) return false;
        const { numUpdatedRows } = await db()
          .updateTable('tickets')
          .set(progressOf(withEntry(ticket, entry)))
          .where('id', '=', id)
          .where('entry_count', '=', position)
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 0n) return false;
        await addWords(database.query(), id, searchKey(entry.text));
        if (entry.isFromStaff) {
          await db()
            .insertInto('ticket_staff')
            .values({ person_id: entry.author.id, ticket_id: id })
            .onConflict((conflict) => conflict.doNothing())
            .execute();
        }
        return true;
      }),

    handOver: (handover) =>
      database.atomically(async () => {
        const contact = contactOf(handover.colleague);
        const handed = await db().updateTable('tickets').set(contact).where(isDue(handover)).returning('id').execute();
        for (const { id } of handed) await addWords(database.query(), id, contact.folded_contact);
        return handed.length;
      }),

    async idsToHandOver(handover) {
      const rows = await db().selectFrom('tickets').select('id').where(isDue(handover)).execute();
      return rows.map(({ id }) => id).toSorted((a, b) => Number(a) - Number(b));
    },
  };
}
