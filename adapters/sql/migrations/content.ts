import type { Migrations } from './migration';

export const contentMigrations: Migrations = {
  '0002-content': async ({ schema }) => {
    await schema
      .createTable('pages')
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('stage', 'text', (column) => column.notNull())
      .addColumn('facts', 'text', (column) => column.notNull())
      .addColumn('updated_at', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('pages_key', ['id', 'stage'])
      .execute();
    await schema
      .createTable('page_texts')
      .addColumn('page_id', 'text', (column) => column.notNull())
      .addColumn('stage', 'text', (column) => column.notNull())
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('heading', 'text', (column) => column.notNull())
      .addColumn('blocks', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('page_texts_key', ['page_id', 'stage', 'language'])
      .addForeignKeyConstraint('page_texts_page', ['page_id', 'stage'], 'pages', ['id', 'stage'], (key) =>
        key.onDelete('cascade'),
      )
      .execute();
    await schema
      .createTable('content_records')
      .addColumn('collection', 'text', (column) => column.notNull())
      .addColumn('key', 'text', (column) => column.notNull())
      .addColumn('position', 'integer', (column) => column.notNull())
      .addColumn('body', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('content_records_key', ['collection', 'key'])
      .execute();
  },

  '0021-guarded-media': async ({ schema }) => {
    await schema
      .createTable('guarded_media')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('until', 'text')
      .execute();
  },

  /** The server fills it from the content at each start. */
  '0024-public-media': async ({ schema }) => {
    await schema.dropTable('guarded_media').execute();
    await schema
      .createTable('public_media')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('until', 'text')
      .execute();
  },
};
