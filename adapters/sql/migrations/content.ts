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

  /** A page without a digest gets it, and its mentions, when they are first needed. */
  '0025-page-mentions': async ({ schema }) => {
    await schema.alterTable('pages').addColumn('digest', 'text').execute();
    await schema.createIndex('pages_by_digest').on('pages').column('digest').execute();
    await schema
      .createTable('page_mentions')
      .addColumn('mention', 'text', (column) => column.notNull())
      .addColumn('page_id', 'text', (column) => column.notNull())
      .addColumn('stage', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('page_mentions_key', ['mention', 'page_id', 'stage'])
      .addForeignKeyConstraint('page_mentions_page', ['page_id', 'stage'], 'pages', ['id', 'stage'], (key) =>
        key.onDelete('cascade'),
      )
      .execute();
    await schema.createIndex('page_mentions_by_page').on('page_mentions').columns(['page_id', 'stage']).execute();

    await schema.dropTable('public_media').execute();
    await schema
      .createTable('public_media')
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('owner', 'text', (column) => column.notNull())
      .addColumn('until', 'text')
      .addPrimaryKeyConstraint('public_media_key', ['id', 'owner'])
      .execute();
    await schema.createIndex('public_media_by_owner').on('public_media').column('owner').execute();
  },
};
