import { batchesOf } from '../columns';
import type { TicketTables } from '../tickets/tables';
import { addWords } from '../tickets/ticket-words';
import type { Migrations } from './migration';

const CASE_TEXTS = [
  'organization_id',
  'model',
  'team_id',
  'assignee_id',
  'status',
  'created_at',
  'updated_at',
  'warn_at',
  'due_at',
  'rules_stamp',
];
const CASE_NUMBERS = ['priority_rank', 'is_reply_owed', 'has_new_answer', 'is_missed', 'entry_count'];
const CASE_INDEXES = {
  cases_by_status: ['status', 'due_at'],
  cases_by_activity: ['updated_at', 'ticket_id'],
  cases_by_model: ['model', 'status', 'updated_at'],
  cases_by_opening: ['opened_on'],
  cases_by_solution: ['solved_on'],
  cases_by_alarm: ['alarm_at'],
};

export const deskMigrations: Migrations = {
  // The cases of stored tickets are made at start, since they need the settings and the directory.
  '0040-desk': async ({ schema }) => {
    let cases = schema.createTable('ticket_cases').addColumn('ticket_id', 'text', (column) => column.primaryKey());
    for (const name of CASE_NUMBERS) cases = cases.addColumn(name, 'integer', (column) => column.notNull());
    for (const name of ['reply_seconds', 'solution_seconds', 'rating']) cases = cases.addColumn(name, 'integer');
    for (const name of ['alarm_at', 'opened_on', 'solved_on']) cases = cases.addColumn(name, 'text');
    for (const name of [...CASE_TEXTS, 'folded_notes', 'document'])
      cases = cases.addColumn(name, 'text', (column) => column.notNull());
    await cases.execute();
    for (const [name, columns] of Object.entries(CASE_INDEXES))
      await schema.createIndex(name).on('ticket_cases').columns(columns).execute();
    await schema.createIndex('tickets_by_machine').on('tickets').column('machine_code').execute();

    await schema
      .createTable('ticket_presence')
      .addColumn('ticket_id', 'text', (column) => column.notNull())
      .addColumn('person_id', 'text', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('seen_at', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('ticket_presence_key', ['ticket_id', 'person_id'])
      .execute();
    await schema
      .createTable('desk_rules')
      .addColumn('id', 'integer', (column) => column.primaryKey())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('document', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('arrived_mails')
      .addColumn('key', 'text', (column) => column.primaryKey())
      .addColumn('sender', 'text', (column) => column.notNull())
      .addColumn('held_since', 'text')
      .addColumn('document', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('held_mails').on('arrived_mails').column('held_since').execute();
  },

  '0041-ticket-words': async (untyped) => {
    const db = untyped.withTables<Pick<TicketTables, keyof TicketTables>>();
    await db.schema
      .createTable('ticket_vocabulary')
      .addColumn('word', 'text', (column) => column.primaryKey())
      .execute();
    await db.schema
      .createTable('ticket_words')
      .addColumn('word', 'text', (column) => column.notNull())
      .addColumn('ticket_id', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('ticket_words_key', ['word', 'ticket_id'])
      .execute();
    for (const batch of batchesOf(await db.selectFrom('tickets').select('id').execute())) {
      const ids = batch.map(({ id }) => id);
      for (const row of await db
        .selectFrom('tickets')
        .select(['id', 'folded_text', 'folded_contact'])
        .where('id', 'in', ids)
        .execute())
        await addWords(db, row.id, `${row.folded_text} ${row.folded_contact}`);
    }
  },
};
