import type { Migrations } from './migration';

export const translationMigrations: Migrations = {
  '0012-translation': async ({ schema }) => {
    await schema
      .createTable('page_translations')
      .addColumn('page_id', 'text', (column) => column.notNull())
      .addColumn('stage', 'text', (column) => column.notNull())
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('record', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('page_translations_key', ['page_id', 'language'])
      .addForeignKeyConstraint('page_translations_page', ['page_id', 'stage'], 'pages', ['id', 'stage'], (key) =>
        key.onDelete('cascade'),
      )
      .execute();
  },
  '0030-interface-texts': async ({ schema }) => {
    await schema
      .createTable('interface_texts')
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('key', 'text', (column) => column.notNull())
      .addColumn('text', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('interface_texts_key', ['language', 'key'])
      .execute();
  },
};
