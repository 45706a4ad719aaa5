import { expressionBuilder, sql, type Expression, type Kysely, type SqlBool } from 'kysely';
import type { CaseFile } from '~/domain/desk/case';
import type {
  CaseFilter,
  CaseQuery,
  CaseStore,
  Days,
  Figure,
  Grouping,
  OpenView,
  Sums,
  Viewer,
} from '~/domain/desk/desk-stores';
import { PRIORITIES } from '~/domain/desk/rules/rules';
import { storedCase } from '~/domain/desk/stored';
import { countPages, type Paged } from '~/domain/shared/paging';
import { choicesOf } from '~/domain/tickets/ticket';
import { parseJson } from '../columns';
import type { Database } from '../database';
import { comparable, searchKey } from '../folding';
import { holding, SEARCHED_TEXT, wordsOf } from '../tickets/search-tickets';
import type { TicketTables } from '../tickets/tables';
import { columnsOf, ticketOf } from '../tickets/ticket-rows';
import { leadFor } from '../tickets/ticket-words';
import type { DeskTables } from './tables';

type Tables = DeskTables & TicketTables;
type Db = Kysely<Tables>;
type Condition = Expression<SqlBool>;

const eb = expressionBuilder<Tables, 'ticket_cases'>();

export const IS_UNRESOLVED = eb('ticket_cases.status', 'in', ['open', 'inProgress', 'waitingForCustomer']);

function viewsFor({ personId, now }: Viewer): Record<OpenView, Condition> {
  return {
    mine: eb('assignee_id', '=', personId),
    unassigned: eb('assignee_id', '=', ''),
    us: eb('status', '!=', 'waitingForCustomer'),
    customer: eb('status', '=', 'waitingForCustomer'),
    due: eb('warn_at', '<=', now),
    unresolved: eb.and([]),
  };
}

const FIGURE_TERMS: Readonly<Record<Figure, { readonly day: 'opened_on' | 'solved_on'; readonly holds: Condition }>> = {
  opened: { day: 'opened_on', holds: eb.and([]) },
  replied: { day: 'opened_on', holds: eb('reply_seconds', 'is not', null) },
  solved: { day: 'solved_on', holds: eb.and([]) },
  met: { day: 'solved_on', holds: eb('is_missed', '=', 0) },
  missed: { day: 'solved_on', holds: eb('is_missed', '=', 1) },
  rated: { day: 'solved_on', holds: eb('rating', 'is not', null) },
};

const countOf = (condition: Condition) => eb.fn.countAll<number>().filterWhere(condition);

function filtered({ team, organization, model, priority }: CaseFilter): Condition {
  return eb.and({
    team_id: team && comparable(team),
    organization_id: organization && comparable(organization),
    model: model && comparable(model),
    priority_rank: priority && PRIORITIES.indexOf(priority),
  });
}

async function conditionsOnTicket(database: Database, query: CaseQuery['ticket']): Promise<Condition[]> {
  const db: Db = database.query();
  const { text = '', statuses, machineCode, personId } = query;
  const tickets = db.selectFrom('tickets').select('id');
  const whereTicket = (condition: Condition): Condition =>
    eb.exists(tickets.where('id', '=', sql.ref<string>('ticket_cases.ticket_id')).where(condition));
  const onTicket = expressionBuilder<Tables, 'tickets'>();
  const conditions: Condition[] = [];

  if (statuses) conditions.push(eb('status', 'in', statuses));
  if (machineCode) conditions.push(eb('ticket_id', 'in', tickets.where('machine_code', '=', comparable(machineCode))));
  const choices = columnsOf(choicesOf(query));
  if (Object.keys(choices).length > 0) conditions.push(whereTicket(onTicket.and(choices)));
  if (personId) {
    const answered = db.selectFrom('ticket_staff').select('ticket_id').where('person_id', '=', personId);
    conditions.push(eb.or([eb('ticket_id', 'in', answered), eb('assignee_id', '=', personId)]));
  }
  for (const word of wordsOf(text)) {
    const lead = await leadFor(database.query(), searchKey(word));
    if (lead?.words.length === 0) return [eb.or([])];
    if (lead)
      conditions.push(
        eb('ticket_id', 'in', db.selectFrom('ticket_words').select('ticket_id').where('word', 'in', lead.words)),
      );
    if (!lead?.isProof) conditions.push(whereTicket(holding(word, sql`(${SEARCHED_TEXT} || ' ' || folded_notes)`)));
  }
  return conditions;
}

export async function searchCases(database: Database, viewer: Viewer, query: CaseQuery): Promise<Paged<CaseFile>> {
  const db: Db = database.query();
  const { view, figure, pageSize } = query;
  let matches = db
    .selectFrom('ticket_cases')
    .where(filtered(query))
    .where(eb.and(await conditionsOnTicket(database, query.ticket)));
  if (view) matches = matches.where(IS_UNRESOLVED).where(viewsFor(viewer)[view]);
  if (figure) {
    const { day, holds } = FIGURE_TERMS[figure.name];
    matches = matches.where(eb.between(day, figure.from, figure.to)).where(holds);
  }
  const ordered = view
    ? matches.orderBy('due_at').orderBy('priority_rank').orderBy('created_at').orderBy('ticket_id')
    : matches.orderBy('updated_at', 'desc').orderBy('ticket_id', 'desc');
  const count = eb.fn.countAll<number>();
  // Finding the words is most of a text search, so its first page is counted in the same pass.
  const first =
    query.ticket.text && query.page === 1
      ? await ordered
          .select(['ticket_id', count.over().as('total')])
          .limit(pageSize)
          .execute()
      : undefined;
  const [{ total } = { total: 0 }] = first ?? (await matches.select(count.as('total')).execute());
  const pageCount = countPages(total, pageSize);
  const page = Math.min(query.page, pageCount);
  if (total === 0) return { items: [], page, pageCount, total };

  const onPage = ordered
    .select('ticket_id')
    .limit(pageSize)
    .offset((page - 1) * pageSize);
  const ids = (first ?? (await onPage.execute())).map(({ ticket_id }) => ticket_id);
  const rows = await db
    .selectFrom('tickets')
    .innerJoin('ticket_cases', 'ticket_id', 'id')
    .select(['tickets.document', 'contact_id', 'contact_name', 'ticket_cases.document as kept'])
    .where('id', 'in', ids.length > 0 ? ids : [''])
    .execute();
  const files = rows.map((row) => ({ ticket: ticketOf(row), kept: parseJson(storedCase, row.kept) }));
  return {
    items: files.toSorted((a, b) => ids.indexOf(a.ticket.id) - ids.indexOf(b.ticket.id)),
    page,
    pageCount,
    total,
  };
}

export function countCases(db: Db, viewer: Viewer, filter: CaseFilter): ReturnType<CaseStore['counts']> {
  const views = viewsFor(viewer);
  return db
    .selectFrom('ticket_cases')
    .where(IS_UNRESOLVED)
    .where(filtered(filter))
    .select([
      countOf(views.mine).as('mine'),
      countOf(views.unassigned).as('unassigned'),
      countOf(views.us).as('us'),
      countOf(views.customer).as('customer'),
      countOf(views.due).as('due'),
      countOf(views.unresolved).as('unresolved'),
      countOf(eb('is_reply_owed', '=', 1)).as('replyOwed'),
      countOf(eb('has_new_answer', '=', 1)).as('newAnswers'),
    ])
    .executeTakeFirstOrThrow();
}

const GROUP_COLUMNS = { team: 'team_id', organization: 'organization_id', model: 'model' } as const;
const NOTHING: Sums = {
  opened: 0,
  replied: 0,
  solved: 0,
  met: 0,
  missed: 0,
  rated: 0,
  replySeconds: 0,
  solutionSeconds: 0,
  points: 0,
};

export async function sumCases(
  db: Db,
  { from, to }: Days,
  by: Grouping,
  filter: CaseFilter,
): Promise<Map<string, Sums>> {
  const sumOf = (column: 'reply_seconds' | 'solution_seconds' | 'rating') =>
    eb.fn.coalesce(eb.fn.sum<number>(column), sql.lit(0));
  const counted = <Name extends Figure>(name: Name) => countOf(FIGURE_TERMS[name].holds).as(name);
  function grouped(day: 'opened_on' | 'solved_on') {
    const key = by === 'day' ? day : GROUP_COLUMNS[by];
    return db
      .selectFrom('ticket_cases')
      .where(eb.between(day, from, to))
      .where(filtered(filter))
      .groupBy(key)
      .select(eb.ref(key).$notNull().as('key'));
  }
  const opened = await grouped('opened_on')
    .select([counted('opened'), counted('replied'), sumOf('reply_seconds').as('replySeconds')])
    .execute();
  const solved = await grouped('solved_on')
    .select([counted('solved'), counted('met'), counted('missed'), counted('rated')])
    .select([sumOf('solution_seconds').as('solutionSeconds'), sumOf('rating').as('points')])
    .execute();

  const sums = new Map<string, Sums>();
  for (const { key, ...figures } of [...opened, ...solved])
    sums.set(key, { ...(sums.get(key) ?? NOTHING), ...figures });
  return sums;
}
