import { sql, type Kysely, type RawBuilder } from 'kysely';
import { countPages, type Paged } from '~/domain/shared/paging';
import { choicesOf, summaryOf, type TicketSummary } from '~/domain/tickets/ticket';
import type { TicketQuery } from '~/domain/tickets/ticket-store';
import { comparable, holds, searchKey } from '../folding';
import type { TicketTables } from './tables';
import { columnsOf, TICKET_COLUMNS, ticketOf } from './ticket-rows';

type Db = Kysely<TicketTables>;

export async function searchTickets(db: Db, query: TicketQuery): Promise<Paged<TicketSummary>> {
  const matches = matching(db, query);
  const { total } = await matches.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  const pageCount = countPages(total, query.pageSize);
  const page = Math.min(query.page, pageCount);

  const ordered =
    query.order === 'urgency'
      ? matches.orderBy('severity_rank').orderBy('created_at').orderBy('id')
      : matches.orderBy('updated_at', 'desc').orderBy('id', 'desc');
  const rows = await ordered
    .select(TICKET_COLUMNS)
    .limit(query.pageSize)
    .offset((page - 1) * query.pageSize)
    .execute();
  return { items: rows.map((row) => summaryOf(ticketOf(row))), page, pageCount, total };
}

function matching(db: Db, { scope, text = '', statuses, machineCode, personId, ...choices }: TicketQuery) {
  let rows = db.selectFrom('tickets');
  // PostgreSQL takes no empty list.
  if (scope.length === 0 || statuses?.length === 0) return rows.where(sql<boolean>`1 = 0`);
  if (scope !== 'all') rows = rows.where('organization_id', 'in', scope);
  if (statuses) rows = rows.where('status', 'in', statuses);
  rows = rows.where((eb) => eb.and(columnsOf(choicesOf(choices))));
  if (machineCode) rows = rows.where('machine_code', '=', comparable(machineCode));
  if (personId) {
    const answered = db.selectFrom('ticket_staff').select('ticket_id').where('person_id', '=', personId);
    rows = rows.where((eb) => eb('contact_id', '=', personId).or('id', 'in', answered));
  }
  for (const word of wordsOf(text)) rows = rows.where(holding(word, SEARCHED_TEXT));
  return rows;
}

export const SEARCHED_TEXT = sql`(folded_text || ' ' || folded_contact)`;

export const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

export function holding(word: string, searchedText: RawBuilder<unknown>): RawBuilder<boolean> {
  // A model's name or an error code is typed with any spacing: CS400, CS-400.
  const isCode = /\p{L}/u.test(word) && /\d/.test(word);
  return isCode
    ? holds(sql`replace(replace(${searchedText}, ' ', ''), '-', '')`, searchKey(word).replaceAll('-', ''))
    : holds(searchedText, searchKey(word));
}
