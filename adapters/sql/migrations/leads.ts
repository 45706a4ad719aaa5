import { storedAnswers, storedDetails } from '~/domain/enquiries/stored';
import { batchesOf, parseJson } from '../columns';
import { leadRowOf } from '../enquiries/sql-leads';
import type { EnquiryTables } from '../enquiries/tables';
import type { Migrations } from './migration';

export const leadsMigrations: Migrations = {
  '0060-leads': async (untyped) => {
    const db = untyped.withTables<Pick<EnquiryTables, 'enquiries' | 'enquiry_details' | 'leads'>>();
    await db.schema
      .createTable('leads')
      .addColumn('id', 'text', (column) => column.primaryKey().references('enquiries.id').onDelete('cascade'))
      .addColumn('state', 'text', (column) => column.notNull())
      .addColumn('search_text', 'text', (column) => column.notNull())
      .addColumn('received_at', 'text', (column) => column.notNull())
      .addColumn('form', 'text', (column) => column.notNull())
      .addColumn('sender', 'text', (column) => column.notNull())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('owner_id', 'text')
      .addColumn('changed_by', 'text')
      .execute();
    await db.schema
      .createIndex('leads_in_order')
      .on('leads')
      .columns(['received_at', 'id', 'state', 'form', 'owner_id'])
      .execute();
    await db.schema.createIndex('leads_by_sender').on('leads').columns(['sender', 'received_at', 'id']).execute();
    await db.schema.createIndex('leads_by_state').on('leads').columns(['state', 'received_at', 'id']).execute();
    await db.schema
      .createTable('lead_notes')
      .addColumn('position', 'integer', (column) => column.primaryKey())
      .addColumn('lead_id', 'text', (column) => column.notNull().references('leads.id').onDelete('cascade'))
      .addColumn('at', 'text', (column) => column.notNull())
      .addColumn('author', 'text', (column) => column.notNull())
      .addColumn('text', 'text', (column) => column.notNull())
      .execute();
    await db.schema.createIndex('lead_notes_by_lead').on('lead_notes').column('lead_id').execute();
    await db.schema.alterTable('enquiry_details').addColumn('mail_state', 'text').execute();

    const enquiries = await db
      .selectFrom('enquiries')
      .leftJoin('enquiry_details', 'enquiry_details.id', 'enquiries.id')
      .select([
        'enquiries.id',
        'enquiries.received_at as receivedAt',
        'form',
        'language',
        'page',
        'answers',
        'document',
      ])
      .execute();
    for (const batch of batchesOf(enquiries)) {
      const rows = batch.map(({ answers, document, ...enquiry }) =>
        leadRowOf({
          ...enquiry,
          answers: parseJson(storedAnswers, answers),
          details: document === null ? undefined : parseJson(storedDetails, document),
        }),
      );
      await db.insertInto('leads').values(rows).execute();
    }
  },

  '0061-webhooks': async ({ schema }) => {
    await schema
      .createTable('webhook_deliveries')
      .addColumn('event_id', 'text', (column) => column.notNull())
      .addColumn('target', 'text', (column) => column.notNull())
      .addColumn('type', 'text', (column) => column.notNull())
      .addColumn('about', 'text')
      .addColumn('created_at', 'text', (column) => column.notNull())
      .addColumn('attempts', 'integer', (column) => column.notNull())
      .addColumn('due_at', 'text')
      .addColumn('delivered_at', 'text')
      .addColumn('reply', 'text')
      .addColumn('body', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('webhook_deliveries_key', ['event_id', 'target'])
      .execute();
    await schema.createIndex('webhooks_due').on('webhook_deliveries').columns(['target', 'due_at']).execute();
    await schema.createIndex('webhooks_in_order').on('webhook_deliveries').column('created_at').execute();
  },

  '0062-missed-searches': async ({ schema }) => {
    await schema
      .createTable('missed_searches')
      .addColumn('day', 'text', (column) => column.notNull())
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('words', 'text', (column) => column.notNull())
      .addColumn('times', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('missed_searches_key', ['day', 'language', 'words'])
      .execute();
  },
};
