import type { Migrations } from './migration';

export const enquiriesMigrations: Migrations = {
  '0006-enquiries': async ({ schema }) => {
    await schema
      .createTable('enquiries')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('form', 'text', (column) => column.notNull())
      .addColumn('received_at', 'text', (column) => column.notNull())
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('page', 'text', (column) => column.notNull())
      .addColumn('answers', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('enquiries_received').on('enquiries').column('received_at').execute();
    await schema
      .createTable('subscribers')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('email', 'text', (column) => column.notNull().unique())
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('page', 'text', (column) => column.notNull())
      .addColumn('requested_at', 'text', (column) => column.notNull())
      .addColumn('confirmed_at', 'text')
      .execute();
  },

  '0035-forms': async ({ schema }) => {
    await schema
      .createTable('forms')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('position', 'integer', (column) => column.notNull())
      .addColumn('document', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('enquiry_details')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('received_at', 'text', (column) => column.notNull())
      .addColumn('document', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('enquiry_details_received').on('enquiry_details').column('received_at').execute();
  },

  '0071-waiting-enquiries': async ({ schema }) => {
    await schema.alterTable('enquiries').addColumn('due_at', 'text').execute();
    await schema.createIndex('enquiries_due').on('enquiries').column('due_at').execute();
  },
};
